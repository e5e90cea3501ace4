"""Writes redacted documents so that nothing around the text identifies, and so that a run survives being killed."""

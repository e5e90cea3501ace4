"""Choosing, dealing out, splitting and counting the notes of a corpus."""

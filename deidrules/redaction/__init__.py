"""Decides what to hide (policies) and rewrites the text (modes)."""

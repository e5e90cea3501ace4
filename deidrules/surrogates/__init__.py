"""Realistic replacements that derive from a key, so that no table of them is ever stored."""

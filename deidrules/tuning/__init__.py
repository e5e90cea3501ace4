"""Measures each rule of a pack against gold, and suggests a better pack."""

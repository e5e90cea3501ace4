"""Understands the dates in a text from the parts that rules name, and writes them again."""

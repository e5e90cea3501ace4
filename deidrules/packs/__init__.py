"""Finds, reads, inherits, compiles, caches and checks packs."""

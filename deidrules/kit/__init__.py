"""Helps to make a pack: starting one, importing registers, mining notes, and finding what in it is unused."""

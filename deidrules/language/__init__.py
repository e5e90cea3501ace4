"""The pattern language: its syntax, its triggers, its matching, and check digits."""

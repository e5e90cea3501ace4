"""Time expressions with their values, and their links to events."""

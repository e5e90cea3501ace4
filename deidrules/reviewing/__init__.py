"""People's review of notes: the work on disk, its edits, and the local page."""

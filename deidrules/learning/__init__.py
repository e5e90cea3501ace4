"""An optional tagger that learns from reviewed notes, and how its finds join those of the rules."""

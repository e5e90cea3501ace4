"""How far reviewers agree, and how their work becomes one gold."""

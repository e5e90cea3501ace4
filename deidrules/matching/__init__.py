"""The matcher. It knows nothing of files, the command line or any language."""

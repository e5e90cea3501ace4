"""Prepares text for matching: cleaning that maps back to the original offsets, tokens and folding."""

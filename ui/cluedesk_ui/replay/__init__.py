"""Replays of stored games, and the review."""

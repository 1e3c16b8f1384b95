"""Footpad on Discord and SQLite. The games themselves are in `rules`."""

"""SQLite. All of Footpad's SQL is in this package."""

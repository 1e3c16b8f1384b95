"""A numbered script for each format, and a module if stored JSON changes too. None changes once released."""

"""HIDDEN against AWARE: Rodrigo's stealth house rules for D&D 4e, from the Critical Hit podcast."""

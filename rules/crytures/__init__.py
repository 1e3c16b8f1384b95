"""Unaware, Alert, Aware: the Stealth Encounter of the Crytures role-playing game."""

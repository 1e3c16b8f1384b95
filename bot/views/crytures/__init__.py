"""How Crytures looks and sounds."""

from bot.views.crytures import words

__all__ = ["words"]  # Importing it gives the game's events their sentences.

"""How 4e looks and sounds."""

from bot.views.dnd4e import words

__all__ = ["words"]  # Importing it gives the game's events their sentences.

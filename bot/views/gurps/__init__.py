"""How GURPS looks and sounds."""

from bot.views.gurps import words

__all__ = ["words"]  # Importing it gives the game's events their sentences.

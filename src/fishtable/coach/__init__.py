"""Hints during a game, and the review of a finished one."""

from fishtable.coach.hints import Hint, hint
from fishtable.coach.reviews import Review, review

__all__ = ["Hint", "Review", "hint", "review"]

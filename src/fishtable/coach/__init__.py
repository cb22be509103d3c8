"""Hints during a game, and the review of a finished one."""

from fishtable.coach.hints import hint
from fishtable.coach.reviews import review

__all__ = ["hint", "review"]

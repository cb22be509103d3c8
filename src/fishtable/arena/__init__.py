"""Matches between bots, with error bars."""

from fishtable.arena.running import play_match

__all__ = ["play_match"]

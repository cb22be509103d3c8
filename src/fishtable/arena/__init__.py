"""Matches between bots, with error bars."""

from fishtable.arena.running import play_match
from fishtable.arena.standings import Standings

__all__ = ["Standings", "play_match"]

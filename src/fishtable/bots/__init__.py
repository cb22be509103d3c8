"""Bots: a view goes in, and a move comes out."""

from fishtable.bots.base import Bot
from fishtable.bots.catalog import LEVELS, new_bot, table_bot

__all__ = ["LEVELS", "Bot", "new_bot", "table_bot"]

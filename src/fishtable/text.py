"""People's text: what is taken out of it, how it is compared, and how it is printed."""

import re
import unicodedata

_REORDERING = "\u202a-\u202e\u2066-\u2069"
# Joiners are not among these, because emoji and Persian names need them.
_UNSEEN = re.compile(f"[{_REORDERING}\xad\u200b\u200e\u200f\u2060\ufeff]")
_STEERING = re.compile(f"[{_REORDERING}\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def as_seen(text: str) -> str:
    """Without the marks that hide in copied text, or that turn the text around it backwards."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def fold(text: str) -> str:
    """Text as it is compared: letter case, letter width and spacing do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def keyword(text: str) -> str:
    """A typed word or heading as it is compared: only its letters and digits count."""
    return re.sub(r"[\W_]+", "", fold(text))


def printable(text: str) -> str:
    """Without the characters that would steer a terminal."""
    return _STEERING.sub("\ufffd", text)

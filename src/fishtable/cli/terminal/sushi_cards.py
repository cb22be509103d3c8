"""Sushi cards as coloured text, for both editions."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

KEYS = "1234567890"
# By the start of a card's name: its colour, and how it scores.
LOOKS = {
    "tempura": ("medium_purple1", "×2 = 5"),
    "sashimi": ("chartreuse3", "×3 = 10"),
    "dumpling": ("deep_sky_blue1", "1 3 6 10 15"),
    "maki": ("red1", "most: 6, 3"),
    "egg": ("gold3", "1"),
    "salmon": ("gold3", "2"),
    "squid": ("gold3", "3"),
    "wasabi": ("green3", "nigiri ×3"),
    "chopsticks": ("cyan3", "take 2 later"),
    "pudding": ("hot_pink", "most: 6"),
    "temaki": ("purple", "+4 or -4"),
    "uramaki": ("green_yellow", "race to 10"),
    "eel": ("slate_blue1", "1: -3, 2: 7"),
    "tofu": ("pale_green3", "2, 6, then 0"),
    "onigiri": ("deep_pink2", "1 4 9 16"),
    "edamame": ("orchid", "1 a rival"),
    "miso": ("dark_cyan", "3 if alone"),
    "soy-sauce": ("orange3", "most colours"),
    "tea": ("light_salmon3", "biggest set"),
    "spoon": ("grey62", "ask later"),
    "menu": ("khaki3", "1 of 4"),
    "takeout": ("tan", "flip for 2"),
    "special-order": ("plum2", "copy a card"),
    "ice-cream": ("sky_blue1", "×4 = 12"),
    "fruit": ("light_coral", "-2 up to 10"),
}


def look(card: str) -> tuple[str, str]:
    return next((each for start, each in LOOKS.items() if card.startswith(start)), ("grey50", "2"))


def spoken(card: str) -> str:
    """`maki2` is "maki 2", and `fruit-orange-orange` is "orange orange"."""
    stem = card.rstrip("0123456789")
    return f"{stem.removeprefix('fruit-').replace('-', ' ')} {card[len(stem) :]}".strip()


def tableau(cards: Sequence[str], on_wasabi: Iterable[tuple[int, int]]) -> Text:
    """Grouped by kind, with each nigiri on its wasabi."""
    dips = dict(on_wasabi)
    piles = Counter(
        (card, place in dips.values()) for place, card in enumerate(cards) if place not in dips
    )
    return Text(", ").join(
        Text(spoken(card) + " on wasabi" * dipped + f" ×{count}" * (count > 1), look(card)[0])
        for (card, dipped), count in sorted(piles.items())
    )


def keyed(cards: Iterable[str]) -> dict[str, str]:
    """The key that picks each distinct card."""
    return dict(zip(KEYS, dict.fromkeys(cards), strict=False))


def card_row(cards: Sequence[str], gains: dict[str, int]) -> Columns:
    panels = []
    for key, card in keyed(cards).items():
        colour, scoring = look(card)
        copies = cards.count(card)
        name = Text(spoken(card), f"bold {colour}")
        if len(name) > 13:
            first, _, scoring = name.plain.partition(" ")
            name.plain = first
        panels.append(
            Panel(
                Text("\n", justify="center", no_wrap=True).join([name, Text(scoring)]),
                title=Text(key + f" (×{copies})" * (copies > 1), "bold default"),
                subtitle=Text(f"{gains[card]:+} now", "default") if gains.get(card) else None,
                border_style=colour,
                width=15,
                padding=0,
            )
        )
    return Columns(panels, padding=(0, 1, 0, 0))

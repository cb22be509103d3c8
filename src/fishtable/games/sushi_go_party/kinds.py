"""What is in the box: the 23 kinds of card, and the faces of each.

A kind that only scores needs a row here, and a rule in `scoring.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass

CATEGORIES = {"nigiri": 1, "roll": 1, "appetizer": 3, "special": 2, "dessert": 1}
"""How many kinds of each category a menu takes."""

FRUITS = ("watermelon", "orange", "pineapple")


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    category: str
    faces: Mapping[str, int]
    """The name of each card of this kind, and its copies."""
    min_players: int = 2
    max_players: int = 8
    numbered: bool = False
    """Its faces differ only in the number that says when it acts."""


def _plain(
    name: str, title: str, category: str, copies: int, min_players: int = 2, max_players: int = 8
) -> Kind:
    return Kind(name, title, category, {name: copies}, min_players, max_players)


def _numbered(
    name: str, title: str, first: int, min_players: int = 2, max_players: int = 8
) -> Kind:
    faces = {f"{name}{number}": 1 for number in range(first, first + 3)}
    return Kind(name, title, "special", faces, min_players, max_players, numbered=True)


_ONIGIRI = {f"onigiri-{shape}": 2 for shape in ("circle", "triangle", "square", "rectangle")}
_FRUIT = {
    f"fruit-{first}-{second}": 2 if first == second else 3
    for index, first in enumerate(FRUITS)
    for second in FRUITS[index:]
}

KINDS = {
    kind.name: kind
    for kind in (
        Kind("nigiri", "Nigiri", "nigiri", {"egg": 4, "salmon": 5, "squid": 3}),
        Kind("maki", "Maki", "roll", {"maki1": 4, "maki2": 5, "maki3": 3}),
        _plain("temaki", "Temaki", "roll", 12),
        Kind("uramaki", "Uramaki", "roll", {"uramaki3": 4, "uramaki4": 4, "uramaki5": 4}),
        _plain("tempura", "Tempura", "appetizer", 8),
        _plain("sashimi", "Sashimi", "appetizer", 8),
        _plain("dumpling", "Dumpling", "appetizer", 8),
        _plain("eel", "Eel", "appetizer", 8),
        _plain("tofu", "Tofu", "appetizer", 8),
        Kind("onigiri", "Onigiri", "appetizer", _ONIGIRI),
        _plain("edamame", "Edamame", "appetizer", 8, min_players=3),
        _plain("miso", "Miso soup", "appetizer", 8),
        _plain("wasabi", "Wasabi", "special", 3),
        _plain("soy-sauce", "Soy sauce", "special", 3),
        _plain("tea", "Tea", "special", 3),
        _numbered("chopsticks", "Chopsticks", 1),
        _numbered("spoon", "Spoon", 4, min_players=3),
        _numbered("menu", "Menu", 7, max_players=6),
        _numbered("takeout", "Takeout box", 10),
        _plain("special-order", "Special order", "special", 3, max_players=6),
        _plain("pudding", "Pudding", "dessert", 15),
        _plain("ice-cream", "Green tea ice cream", "dessert", 15),
        Kind("fruit", "Fruit", "dessert", _FRUIT),
    )
}
KIND_OF = {card: kind.name for kind in KINDS.values() for card in kind.faces}

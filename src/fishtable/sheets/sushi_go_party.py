"""How Sushi Go Party is written on a sheet: the tables as they lie at the end of a round."""

import itertools
import re
from collections.abc import Mapping
from typing import Any

from fishtable.errors import SheetError, quote
from fishtable.games.sushi_go_party.kinds import FRUITS, KINDS
from fishtable.games.sushi_go_party.menus import MENUS, ROUNDS, read_menu
from fishtable.games.sushi_go_party.rules import SushiGoParty
from fishtable.games.sushi_go_party.scorecard import table_cards
from fishtable.sheets import sushi_go
from fishtable.sheets.card_lists import read_cards, write_cards
from fishtable.sheets.notation import Notation, Setting
from fishtable.sheets.spellings import Spellings
from fishtable.text import keyword
from fishtable.words import either

URAMAKI_PLACES = ["uramaki-1st", "uramaki-2nd", "uramaki-3rd"]
"""Listed among a player's cards, for a place won during the round."""

_PLAYERS_FOR_ANY_MENU = 3
_PLAIN = ("temaki", "eel", "tofu", "edamame", "miso", "soy-sauce", "tea", "spoon", "ice-cream")


def _spellings() -> Spellings:
    cards = sushi_go.CARDS | {card.replace("-", " "): card for card in _PLAIN}
    cards |= {"miso soup": "miso", "soy": "soy-sauce", "green tea ice cream": "ice-cream"}
    cards |= dict.fromkeys(("face down", "flipped"), "face-down")
    cards |= {face: kind for kind in ("chopsticks", "spoon") for face in KINDS[kind].faces}
    for face in KINDS["onigiri"].faces:
        shape = face.removeprefix("onigiri-")
        cards |= {f"onigiri {shape}": face, f"{shape} onigiri": face}
    for one, two in itertools.combinations_with_replacement(FRUITS, 2):
        cards |= dict.fromkeys((f"fruit {one} {two}", f"fruit {two} {one}"), f"fruit-{one}-{two}")
    for place, word in zip(URAMAKI_PLACES, ("first", "second", "third"), strict=True):
        for spelling in (place.replace("-", " "), f"uramaki {word}"):
            cards |= {spelling: place, f"{spelling} place": place}
    turned = "is discarded. Write face-down for each card that it turned over."
    refused = sushi_go.REFUSED | {
        "onigiri": "needs its shape. Write onigiri-circle, -triangle, -square or -rectangle.",
        "fruit": "needs its two icons, as in fruit-watermelon-orange or fruit-orange-orange.",
        "special order": "is scored as a copy. Write the card that it copied.",
        "menu": "is discarded. Write the card that it brought.",
        "takeout": turned,
        "takeout box": turned,
    }
    return Spellings(cards, {"maki": (1, 2, 3), "uramaki": (3, 4, 5)}, refused)


def _read_menu(text: str) -> str | list[str]:
    for menu in MENUS.values():
        if keyword(text) == keyword(menu.name):
            return menu.name
    known = {
        keyword(word): kind.name for kind in KINDS.values() for word in (kind.name, kind.title)
    }
    words = [word.strip() for word in re.split("[,;]" if re.search("[,;]", text) else " ", text)]
    for word in filter(None, words):
        if keyword(word) not in known and keyword(word)[:-1] not in known:
            titles = either(menu.title for menu in MENUS.values())
            raise SheetError(
                f"{quote(text if len(words) < 7 else word)} is neither a menu nor a kind of card. "
                f"Write {titles}, or list the kinds with commas."
            )
    kinds = [known.get(keyword(word)) or known[keyword(word)[:-1]] for word in words if word]
    return list(read_menu(kinds, _PLAYERS_FOR_ANY_MENU))


def _write_menu(menu: str | list[str]) -> str:
    return MENUS[menu].title if isinstance(menu, str) else ", ".join(menu)


def _check_on_menu(cards: list[str], options: Mapping[str, Any]) -> None:
    kinds = read_menu(options["menu"], _PLAYERS_FOR_ANY_MENU)
    allowed = {*table_cards(kinds), *(URAMAKI_PLACES if "uramaki" in kinds else ())}
    for card in cards:
        if card not in allowed:
            raise SheetError(
                f"{card} is not on this menu, which has {either(kinds, 'and')}. "
                "Mend the card, or the Menu row."
            )


_SPELLINGS = _spellings()

NOTATION = Notation(
    rules=SushiGoParty,
    heading="Cards",
    most_rounds=ROUNDS,
    settings=(Setting("menu", "Menu", _read_menu, _write_menu, example="My First Meal"),),
    read=lambda text: read_cards(text, _SPELLINGS),
    write=write_cards,
    names_cards=_SPELLINGS.names_a_card,
    check=_check_on_menu,
)

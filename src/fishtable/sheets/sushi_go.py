"""How Sushi Go is written on a sheet."""

from fishtable.games.sushi_go.cards import NIGIRI, ROUNDS
from fishtable.games.sushi_go.rules import SushiGo
from fishtable.sheets.card_lists import read_cards, write_cards
from fishtable.sheets.notation import Notation, switch
from fishtable.sheets.spellings import Spellings

CARDS = {
    "tempura": "tempura",
    "sashimi": "sashimi",
    "dumpling": "dumpling",
    "gyoza": "dumpling",
    **{
        spelling: nigiri
        for nigiri in NIGIRI
        for spelling in (nigiri, f"{nigiri} nigiri", f"nigiri {nigiri}")
    },
    "wasabi": "wasabi",
    "chopsticks": "chopsticks",
    "chopstick": "chopsticks",
    "pudding": "pudding",
}
REFUSED = {"nigiri": "could be any of three cards. Write egg, salmon or squid."}

_PARTY_CARDS = "temaki,uramaki,eel,tofu,onigiri,edamame,miso,soy sauce,tea,spoon,ice cream,fruit"
_FROM_PARTY = (
    "is a card of Sushi Go Party. For that game, name its menu in a row above the header, "
    "such as: Menu, My First Meal"
)
_SPELLINGS = Spellings(
    CARDS, {"maki": (1, 2, 3)}, REFUSED | dict.fromkeys(_PARTY_CARDS.split(","), _FROM_PARTY)
)

NOTATION = Notation(
    rules=SushiGo,
    heading="Cards",
    most_rounds=ROUNDS,
    settings=(
        switch("two_player_pudding_loss", "Two-player pudding loss"),
        switch("second_place_after_tie", "Second place after tie"),
    ),
    read=lambda text: read_cards(text, _SPELLINGS),
    write=write_cards,
    names_cards=_SPELLINGS.names_a_card,
)

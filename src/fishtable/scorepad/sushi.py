"""What both editions of Sushi Go have in common on the pad."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from fishtable.games.sushi_go.cards import NIGIRI, ROUNDS
from fishtable.games.sushi_go.tally import tally
from fishtable.scorepad.keeper import GameRules, Hands, Keeper
from fishtable.scorepad.sentences import People, count, isolated
from fishtable.words import either

ON_WASABI = [f"wasabi+{nigiri}" for nigiri in NIGIRI]


class SushiKeeper(Keeper[GameRules]):
    most_rounds = ROUNDS
    most_tiles = 120

    @property
    @abstractmethod
    def hand_size(self) -> int: ...

    @property
    def goal(self) -> int:
        return 5 * self.hand_size + 5

    @property
    def tips(self) -> list[str]:
        return ["Tap this round's cards, in any order."]

    def size_of(self, tile: str) -> int:
        return len(tile.split("+"))

    def cards_of(self, tiles: list[str]) -> list[str]:
        """An empty wasabi goes last, where no plain nigiri can land on it."""
        in_order = sorted(tiles, key=lambda tile: tile == "wasabi")
        return [card for tile in in_order for card in tile.split("+")]

    def tiles_of(self, cards: list[str]) -> list[str]:
        dips = tuple(card for card in cards if card == "wasabi" or card in NIGIRI)
        places = [at for at, card in enumerate(cards) if card in dips]
        pairs = tally([dips], second_place_after_tie=False).on_wasabi[0]
        return _paired(cards, [(places[wasabi], places[nigiri]) for wasabi, nigiri in pairs])

    def piles_of(self, played: Mapping[str, Any]) -> list[list[str]]:
        return list(map(_paired, played["tableaus"], played["on_wasabi"]))

    def wasabi_story(self, hands: Hands) -> list[str]:
        dipped = []
        for name, cards in zip(self.names, hands, strict=True):
            for tile, times in Counter(self.tiles_of(cards)).items():
                if tile in ON_WASABI:
                    pair = tuple(tile.split("+"))
                    points = tally([pair], second_place_after_tie=False).totals[0]
                    again = f" ({times} times)" if times > 1 else ""
                    dipped.append(f"{isolated(name)}'s {pair[1]} to {points}{again}")
        return [f"Wasabi triples {either(dipped, 'and')}."] if dipped else []

    def hand_warning(self, seat: int, cards: int) -> str:
        return (
            f"{isolated(self.names[seat])} has {count(cards, 'card')}, "
            f"and a hand holds {self.hand_size}."
        )

    def deck_warnings(self, cards: Iterable[str], copies: Mapping[str, int]) -> list[str]:
        extra = [
            f"{seen} {card} (of {copies[card]})"
            for card, seen in Counter(cards).items()
            if seen > copies.get(card, seen)
        ]
        return [f"That is more than the deck holds: {either(extra, 'and')}."] if extra else []

    def tiebreak_story(
        self, totals: list[int], winners: list[int], desserts: list[int], dessert: str
    ) -> list[str]:
        level = People.having(self.names, totals, max(totals))
        if not level.several:
            return []
        tie = f"{level} tie on {count(max(totals), 'point')}"
        held = count(desserts[winners[0]], dessert)
        if level.seats == winners:
            return [f"{tie} and have {held} each, so they share the win."]
        first = People(self.names, winners)
        return [f"{tie}. More {dessert}s break the tie: {first.do('has', 'each have')} {held}."]


def _paired(cards: list[str], on_wasabi: Iterable[tuple[int, int]]) -> list[str]:
    tiles = dict(enumerate(cards))
    for wasabi, nigiri in on_wasabi:
        tiles[wasabi] += f"+{tiles.pop(nigiri)}"
    return list(tiles.values())

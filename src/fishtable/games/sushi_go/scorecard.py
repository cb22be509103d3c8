"""Scores cards that were played somewhere else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fishtable.errors import OptionError
from fishtable.games.checks import card_names, list_of
from fishtable.games.position import leading_seats
from fishtable.games.sushi_go import scoring
from fishtable.games.sushi_go.cards import NUMBERS, ROUNDS
from fishtable.games.sushi_go.rules import SushiGo
from fishtable.games.sushi_go.tally import Tally, tally


@dataclass(frozen=True)
class Scorecard:
    rounds: list[Tally]
    puddings: list[int]
    pudding_points: list[int]
    """All zero until there are three rounds."""
    totals: list[int]
    winners: list[int]
    """Before the third round, those in the lead."""

    @property
    def won_on_tiebreak(self) -> bool:
        return self.totals.count(max(self.totals)) > len(self.winners)


def score_round(cards: Sequence[Sequence[str]], **options: Any) -> list[int]:
    """Each player's points for one round of Sushi Go, from their cards in the order played.

    Puddings wait for the end of the game, and are left out.
    """
    return score_game([cards], **options).totals


def score_game(rounds: Sequence[Sequence[Sequence[str]]], **options: Any) -> Scorecard:
    """Totals and winners of one to three rounds. Puddings count once there are three."""
    listed = [
        list_of(f"Round {number}", cards)
        for number, cards in enumerate(list_of("The rounds", rounds), 1)
    ]
    if not 1 <= len(listed) <= ROUNDS:
        raise OptionError(f"A game of Sushi Go has 1 to {ROUNDS} rounds, not {len(listed)}.")
    rules = SushiGo.settle(len(listed[0]), options)
    tallies = [_tally(number, cards, rules) for number, cards in enumerate(listed, 1)]
    puddings = _add([each.puddings for each in tallies])
    pudding_points = tiebreaks = [0] * rules.players
    if len(tallies) == ROUNDS:
        pudding_points = scoring.pudding_points(puddings, rules.two_player_pudding_loss)
        tiebreaks = puddings
    totals = _add([*(each.totals for each in tallies), pudding_points])
    return Scorecard(tallies, puddings, pudding_points, totals, leading_seats(totals, tiebreaks))


def _tally(number: int, cards: list[object], rules: SushiGo) -> Tally:
    if len(cards) != rules.players:
        raise OptionError(
            f"Round {number} has cards for {len(cards)} players, and round 1 for {rules.players}."
        )
    tableaus = [
        card_names(f"Seat {seat}'s cards in round {number}", own, NUMBERS)
        for seat, own in enumerate(cards)
    ]
    return tally(tableaus, rules.second_place_after_tie)


def _add(rows: list[list[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]

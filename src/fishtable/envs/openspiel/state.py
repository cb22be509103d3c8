"""An OpenSpiel state: chance nodes collect the deck, and then an ordinary game is played on it."""

from collections.abc import Callable, Sequence
from math import prod
from random import Random
from typing import TYPE_CHECKING

import pyspiel

from fishtable.envs.episode import describe, win_rewards
from fishtable.envs.observations import notation
from fishtable.errors import IllegalMoveError
from fishtable.games.game import Game, restore
from fishtable.games.view import View

if TYPE_CHECKING:
    from fishtable.envs.openspiel.game import SpielGame

CHANCE = int(pyspiel.PlayerId.CHANCE)
SIMULTANEOUS = int(pyspiel.PlayerId.SIMULTANEOUS)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and pickles each attribute, so what is fixed stays with the game."""

    def __init__(self, spiel: "SpielGame") -> None:
        super().__init__(spiel)
        self._top = b""
        self._left = bytearray(spiel.copies())
        self._game: Game | None = None

    def view(self, player: int | None) -> View | None:
        """What the player has seen, as a bot takes it. None until the deck is complete."""
        return None if self._game is None else self._game.view(player)

    def current_player(self) -> int:
        if self._game is None:
            return CHANCE
        if self._game.over:
            return TERMINAL
        return SIMULTANEOUS if self.get_game().simultaneous else self._game.to_move[0]

    def is_terminal(self) -> bool:
        return self._game is not None and self._game.over

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self._game is None else win_rewards(self._game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        total = sum(self._left)
        return [(outcome, count / total) for outcome, count in enumerate(self._left) if count]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one, with a history of its own."""
        spiel = self.get_game()
        seed = int(sampler() * 2**53)
        twin: SpielState = spiel.new_initial_state()
        if self._game is None:
            for outcome in Random(seed).sample(twin._uncollected(), len(self._top)):
                twin.apply_action(outcome)
            return twin
        game = self._game.view(player).sample(seed)
        for card in game.shuffles[0][: spiel.cards_needed()]:
            twin.apply_action(spiel.outcome_of(card))
        actions = [spiel.encoding.actions[seat][move] for seat, move in game.moves]
        if spiel.simultaneous:
            for first in range(0, len(actions), game.players):
                twin.apply_actions(actions[first : first + game.players])
        else:
            for action in actions:
                twin.apply_action(action)
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        if self._game is None:
            return []
        if player == SIMULTANEOUS:
            return list(range(prod(map(len, self._choices()))))
        actions = self.get_game().encoding.actions[player]
        return sorted([actions[move] for move in self._game.legal_moves(player)])

    def _apply_action(self, action: int) -> None:
        if self._game is None:
            self._collect(action)
        elif self._game.over:
            raise IllegalMoveError("The game is over: there are no more moves.")
        elif self.get_game().simultaneous:
            self._apply_actions(self._unflattened(action))
        else:
            seat = self._game.to_move[0]
            self._game.play(seat, notation(self.get_game().encoding, seat, action))

    def _apply_actions(self, actions: Sequence[int]) -> None:
        spiel = self.get_game()
        if self._game is None or not spiel.simultaneous or len(actions) != self._game.players:
            raise IllegalMoveError(
                "apply_actions takes one action for each player, at a simultaneous node."
            )
        moves = [
            self._game.check(seat, notation(spiel.encoding, seat, action))
            for seat, action in enumerate(actions)
        ]
        for seat, move in enumerate(moves):
            self._game.play(seat, move)

    def _action_to_string(self, player: int, action: int) -> str:
        spiel = self.get_game()
        if player == CHANCE:
            return f"deal {spiel.outcomes[action]}"
        if player == SIMULTANEOUS:
            actions = enumerate(self._unflattened(action))
            return " ".join(notation(spiel.encoding, *each) for each in actions)
        return notation(spiel.encoding, player, action)

    def _choices(self) -> list[list[int]]:
        return [self._legal_actions(seat) for seat in range(self.num_players())]

    def _unflattened(self, joint: int) -> list[int]:
        """OpenSpiel numbers joint actions with a digit for each player, the first the lowest."""
        actions, rest = [], joint
        for choices in self._choices():
            rest, digit = divmod(rest, len(choices))
            actions.append(choices[digit])
        if rest:
            raise IllegalMoveError(f"There is no joint action {joint} here.")
        return actions

    def _uncollected(self) -> list[int]:
        return [outcome for outcome, count in enumerate(self._left) for _ in range(count)]

    def _collect(self, outcome: int) -> None:
        if not 0 <= outcome < len(self._left) or not self._left[outcome]:
            raise IllegalMoveError(f"The deck has no card left for chance outcome {outcome}.")
        self._left[outcome] -= 1
        self._top += bytes([outcome])
        spiel = self.get_game()
        if len(self._top) == spiel.cards_needed():
            deck = spiel.deck_of([*self._top, *self._uncollected()])
            self._game = restore(spiel.rules, 0, [deck])

    def __str__(self) -> str:
        deck = " ".join(self.get_game().outcomes[outcome] for outcome in self._top)
        if self._game is None:
            return f"Deck: {deck}"
        moves = " ".join(move for _, move in self._game.moves)
        return f"{describe(self._game, range(self._game.players))}\nDeck: {deck}\nMoves: {moves}"

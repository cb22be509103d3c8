"""Sushi Go on the pad."""

from collections.abc import Iterator
from dataclasses import replace

from fishtable.games.sushi_go.cards import COPIES, HAND_SIZES, NIGIRI, ROUNDS
from fishtable.games.sushi_go.rules import SushiGo
from fishtable.games.sushi_go.scorecard import score_game
from fishtable.scorepad.keeper import Hands
from fishtable.scorepad.results import Line, RoundResult, Standing
from fishtable.scorepad.sentences import People, count, placed
from fishtable.scorepad.sushi import ON_WASABI, SushiKeeper

_OWN_POINTS = {
    "tempura": ("Tempura", ("tempura",)),
    "sashimi": ("Sashimi", ("sashimi",)),
    "dumpling": ("Dumplings", ("dumpling",)),
    "nigiri": ("Nigiri", NIGIRI),
}


class SushiGoKeeper(SushiKeeper[SushiGo]):
    game = SushiGo

    @property
    def tiles(self) -> list[str]:
        return [
            *("maki1", "maki2", "maki3"),
            *("tempura", "sashimi", "dumpling"),
            *NIGIRI,
            *ON_WASABI,
            *("wasabi", "chopsticks", "pudding"),
        ]

    @property
    def hand_size(self) -> int:
        return HAND_SIZES[self.rules.players]

    def score_round(self, hands: Hands) -> RoundResult:
        counted = score_game([hands], **self.rules.options).rounds[0]
        maki = Line("maki", "Maki", [own.maki for own in counted.points], [*counted.maki], "roll")
        lines = [
            Line(
                kind,
                label,
                [getattr(own, kind) for own in counted.points],
                [sum(card in faces for card in cards) for cards in hands],
            )
            for kind, (label, faces) in _OWN_POINTS.items()
        ]
        warnings = [
            self.hand_warning(seat, len(cards))
            for seat, cards in enumerate(hands)
            if len(cards) != self.hand_size
        ]
        story = [*self._maki_story(maki), *self.wasabi_story(hands)]
        return RoundResult([maki, *lines], story, warnings)

    def standing(self, rounds: list[Hands]) -> Standing:
        card = score_game(rounds or [[[] for _ in self.names]], **self.rules.options)
        puddings = Line("pudding", "Puddings", card.pudding_points, card.puddings)
        # The deck is shuffled once a game, so no card comes round again.
        played = (each for hands in rounds for cards in hands for each in cards)
        standing = Standing(
            card.totals,
            card.winners,
            over=len(rounds) == ROUNDS,
            desserts=puddings,
            warnings=self.deck_warnings(played, COPIES),
        )
        if not standing.over:
            return standing
        tiebreak = self.tiebreak_story(card.totals, card.winners, card.puddings, "pudding")
        return replace(standing, story=[*self._pudding_story(puddings), *tiebreak])

    def _maki_story(self, maki: Line) -> Iterator[str]:
        most, second, *_ = [*sorted(set(maki.counts), reverse=True), 0]
        if not most:
            return
        first = People.having(self.names, maki.counts, most)
        runners_up = People.having(self.names, maki.counts, second)
        sentence = placed(first, "most maki", count(most, "roll"), maki.points)
        if first.several and not self.rules.second_place_after_tie:
            yield f"{sentence}, and no second place."
            return
        yield f"{sentence}."
        if second:
            sentence = placed(runners_up, "second most", count(second, "roll"), maki.points)
            yield f"{sentence}, by your house rule." if first.several else f"{sentence}."
        elif not first.several:
            yield "Nobody else has any maki, so there is no second place."

    def _pudding_story(self, puddings: Line) -> Iterator[str]:
        most, fewest = max(puddings.counts), min(puddings.counts)
        if most == fewest:
            yield f"Everyone has {count(most, 'pudding')}, so nobody gains or loses."
            return
        first, last = (People.having(self.names, puddings.counts, n) for n in (most, fewest))
        yield f"{placed(first, 'most puddings', str(most), puddings.points)}."
        sentence = placed(last, "fewest", str(fewest), puddings.points)
        if len(self.names) > 2:
            yield f"{sentence}."
        elif self.rules.two_player_pudding_loss:
            yield f"{sentence}, by your house rule."
        else:
            yield "With two players, nobody loses points for the fewest."

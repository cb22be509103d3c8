"""An attentive adult: it counts, watches the contests, and does not look ahead."""

from fishtable.bots.base import Bot
from fishtable.bots.sushi_go_party.search import playouts_for
from fishtable.games.sushi_go_party.moves import MOVES
from fishtable.games.sushi_go_party.view import PartyView

DEALS = 4
WHIM = 1.0


class NormalBot(Bot):
    def decide(self, view: PartyView) -> str:
        ratings = playouts_for(view, self.rng.bits()).first_impressions(DEALS)
        return MOVES[max(ratings, key=lambda move: ratings[move] + WHIM * self.rng.fraction())]

"""A strong player: it plays each move out on many deals, and takes the one that wins most."""

from fishtable.bots.base import Bot
from fishtable.bots.sushi_go_party.search import best_move
from fishtable.games.sushi_go_party.view import PartyView


class HardBot(Bot):
    def decide(self, view: PartyView) -> str:
        return best_move(view, self.rng.bits(), self.effort)

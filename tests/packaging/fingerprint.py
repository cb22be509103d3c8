"""Prints a digest of seeded games, which every build of the package must agree on."""

import hashlib
import json

import fishtable
from fishtable.bots import LEVELS
from fishtable.games.catalog import NAMES


def seeded_play():
    for name in NAMES:
        for players in (2, 4):
            yield fishtable.simulate(name, players, games=20, seed=2**64 - 1).scores.tolist()
        game = fishtable.new_game(name, 4, seed=7)
        bots = [fishtable.new_bot(name, level, seed=1) for level in LEVELS]
        bots[-1].effort = 0.01
        while not game.over:
            seat = game.to_move[0]
            game.play(seat, bots[seat].choose(game.view(seat)))
        yield game.record(), game.view(0).to_dict(), game.view(0).sample(1).record()


def fingerprint():
    return hashlib.sha256(json.dumps(list(seeded_play())).encode()).hexdigest()


if __name__ == "__main__":
    print(fishtable.is_compiled(), fingerprint())

"""Users' bots, good and bad."""

import os
import random
import re
import sys


class First:
    def choose(self, view):
        print("thinking aloud")
        return view.legal_moves[0]


class Dice:
    def choose(self, view):
        return random.choice(list(set(view.legal_moves)))


class BadInSeatZero:
    def choose(self, view):
        return self.misbehave() if view.seat == 0 else view.legal_moves[0]


class Raises(BadInSeatZero):
    def misbehave(self):
        raise KeyError("kings")


class Exits(BadInSeatZero):
    def misbehave(self):
        sys.exit("bye")


class Crashes(BadInSeatZero):
    def misbehave(self):
        os._exit(7)


class Hangs(BadInSeatZero):
    def misbehave(self):
        # In C, where no Python signal handler or thread could step in.
        re.match("(a+)+b", "a" * 100)


class Cheats(BadInSeatZero):
    def misbehave(self):
        return "caviar"


class Mute:
    pass

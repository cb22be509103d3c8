"""The cards and the moves, as numbers and in notation."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NUMBERS = {rank: number for number, rank in enumerate(RANKS)}
SUITS = ("C", "D", "H", "S")
MOST_PLAYERS = 12

# A card is rank * 4 + suit; a move is target * 13 + rank.
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
MOVES = tuple(f"{rank}@{target}" for target in range(MOST_PLAYERS) for rank in RANKS)

_COURT = {"A": "aces", "J": "jacks", "Q": "queens", "K": "kings"}


def plural(rank: str) -> str:
    return _COURT.get(rank, f"{rank}s")

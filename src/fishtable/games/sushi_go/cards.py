"""The cards and the moves, as numbers and in notation.

A compiled module declares the numbers it imports as C integers in its own `.pxd`.
"""

COPIES = {
    "tempura": 14,
    "sashimi": 14,
    "dumpling": 14,
    "maki1": 6,
    "maki2": 12,
    "maki3": 8,
    "egg": 5,
    "salmon": 10,
    "squid": 5,
    "wasabi": 6,
    "chopsticks": 4,
    "pudding": 10,
}
CARDS = tuple(COPIES)
NUMBERS = {card: number for number, card in enumerate(CARDS)}
KINDS = len(CARDS)
TEMPURA, SASHIMI, DUMPLING, MAKI1, MAKI2, MAKI3 = range(6)
EGG, SALMON, SQUID, WASABI, CHOPSTICKS, PUDDING = range(6, KINDS)
NIGIRI = CARDS[EGG : SQUID + 1]

DECK = [NUMBERS[card] for card, copies in COPIES.items() for _ in range(copies)]
DECK_SIZE = len(DECK)
HAND_SIZES = {2: 10, 3: 9, 4: 8, 5: 7}
ROUNDS = 3

# One card is that card's number; two with chopsticks are (first + 1) * KINDS + second.
MOVES = (*CARDS, *(f"{first}+{second}" for first in CARDS for second in CARDS))

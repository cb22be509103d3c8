"""How much each kind of card tempts a bot, in points. `training/sushi_go_party/` fits these.

A card is worth the sum of five terms: a constant; the share of the round that is left; how few
players there are; the points that it adds now; and its prospect, which `instinct.py` works out.
"""

from fishtable.games.sushi_go_party.cards import KIND_NUMBERS, NAMES

TERMS = 5
HABITS: dict[str, tuple[float, ...]] = {
    "nigiri": (0.0, 0.0, 0.0, 0.97, -5.41),
    "maki": (-0.11, -0.43, 0.12, 0.64, 0.71),
    "temaki": (1.65, -0.75, -0.35, 1.08, 0.54),
    "uramaki": (0.38, -0.43, 1.17, 0.35, 0.82),
    "tempura": (1.29, -0.95, 0.67, 0.32, 1.94),
    "sashimi": (-0.35, 0.36, 1.62, 0.49, 2.15),
    "dumpling": (0.3, 0.73, -0.17, 0.58, 1.26),
    "eel": (2.09, -1.75, -0.34, 0.42, 5.75),
    "tofu": (0.63, 0.06, -0.52, 0.67, 0.33),
    "onigiri": (0.43, 0.78, 0.16, 0.61, 1.05),
    "edamame": (1.0, 0.38, -1.91, 0.71, 0.57),
    "miso": (0.82, 0.7, 1.31, 0.17, -1.02),
    "wasabi": (0.19, 2.21, -0.08, 0.98, 3.0),
    "soy-sauce": (-0.18, -0.93, 2.06, -0.16, 3.6),
    "tea": (1.74, 0.75, 0.99, 0.07, 0.0),
    "chopsticks": (1.23, 0.73, 0.1, 1.0, 0.14),
    "spoon": (1.82, 1.63, -1.33, 1.0, 0.17),
    "menu": (3.98, -1.44, 0.69, 1.0, 0.0),
    "takeout": (-0.4, 0.13, 0.05, 1.0, 0.23),
    "special-order": (3.0, 0.0, 0.0, 0.0, 0.0),
    "pudding": (1.22, -0.32, 0.39, 0.65, 0.91),
    "ice-cream": (0.24, 1.33, -0.06, 0.28, 5.23),
    "fruit": (2.15, -0.1, 1.13, 0.39, 0.24),
}


def weights(habits: dict[str, tuple[float, ...]]) -> list[float]:
    """One row of terms for each card number; a kind's is at its first face."""
    table = [0.0] * (len(NAMES) * TERMS)
    for kind, terms in habits.items():
        first = KIND_NUMBERS[kind] * TERMS
        table[first : first + TERMS] = terms
    return table


WEIGHTS = weights(HABITS)

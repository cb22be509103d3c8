"""Why each kind of Party card scored as it did, where the points alone do not show it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from fishtable.games.sushi_go_party.scorecard import Scorecard
from fishtable.games.sushi_go_party.tally import Tally
from fishtable.scorepad.results import Line
from fishtable.scorepad.sentences import People, count, isolated, placed
from fishtable.scorepad.sushi_go_party.race import ORDINALS
from fishtable.words import either

Names = Sequence[str]


def round_story(names: Names, lines: list[Line], tally: Tally) -> Iterator[str]:
    for line in lines:
        if line.kind in _STORIES and (any(line.counts) or any(line.points)):
            yield from _STORIES[line.kind](names, line, tally)


def dessert_story(names: Names, line: Line, card: Scorecard) -> Iterator[str]:
    if line.kind == "pudding":
        yield from _most_and_fewest(names, line, "puddings")
    elif card.fruit:
        for name, icons, points in zip(names, card.fruit, line.points, strict=True):
            basket = either((count(number, fruit) for fruit, number in icons.items()), "and")
            yield f"{isolated(name)} has {basket}: {count(points, 'point')}."
    else:
        yield "Ice cream scores only in full sets of four."


def _maki(names: Names, line: Line, _: Tally) -> Iterator[str]:
    totals = sorted(set(line.counts) - {0}, reverse=True)
    for icons, place in zip(totals, ("most maki", "second most", "third most"), strict=False):
        who = People.having(names, line.counts, icons)
        if line.points[who.seats[0]]:
            yield f"{placed(who, place, count(icons, 'roll'), line.points)}."


def _most_and_fewest(names: Names, line: Line, things: str) -> Iterator[str]:
    most, fewest = max(line.counts), min(line.counts)
    if not any(line.points):
        yield f"Everyone is level on {things}, so nobody gains or loses."
        return
    first, last = (People.having(names, line.counts, number) for number in (most, fewest))
    yield f"{placed(first, f'most {things}', str(most), line.points)}."
    if len(names) > 2:
        yield f"{placed(last, 'fewest', str(fewest), line.points)}."
    elif most != fewest:
        yield "With two players, nobody loses points for the fewest."


def _uramaki(names: Names, line: Line, tally: Tally) -> Iterator[str]:
    for prizes, how in ((tally.prizes, "in the uramaki race"), (tally.last_prizes, "")):
        for (rank, points), shared in groupby(prizes, lambda prize: (prize.rank, prize.points)):
            who = People(names, [prize.seat for prize in shared])
            why = how or f"for the most uramaki left ({count(line.counts[who.seats[0]], 'roll')})"
            prize = who.prize([points] * len(names))
            yield f"{who.do('takes', 'share')} {ORDINALS[rank - 1]} place {why}: {prize}."


def _holders(names: Names, line: Line) -> Iterator[tuple[int, str]]:
    return ((seat, isolated(name)) for seat, name in enumerate(names) if line.counts[seat])


def _onigiri(names: Names, line: Line, tally: Tally) -> Iterator[str]:
    for name, facts in zip(names, tally.facts, strict=True):
        if len(sets := facts["onigiri_sets"]) > 1:
            sizes = either(map(str, sets), "and")
            yield f"{isolated(name)}'s onigiri repeat a shape, so they score as sets of {sizes}."


def _edamame(names: Names, line: Line, _: Tally) -> Iterator[str]:
    who = People(names, [seat for seat, _ in _holders(names, line)])
    if who.several:
        each = line.points[who.seats[0]] // line.counts[who.seats[0]]
        worth = count(each, "point") + ", the most that it can be" * (each < len(who.seats) - 1)
        yield f"{len(who.seats)} players have edamame, so each card is worth {worth}."
    else:
        yield f"Only {who} has edamame, so it scores nothing."


def _soy_sauce(names: Names, line: Line, tally: Tally) -> Iterator[str]:
    colours = [facts["colours"] for facts in tally.facts]
    for seat, name in _holders(names, line):
        own = count(colours[seat], "colour")
        if line.points[seat]:
            yield f"{name}'s soy sauce scores: nobody has more than their {own}."
        else:
            yield f"{name}'s soy sauce scores nothing: {own}, and the most is {max(colours)}."


def _tea(names: Names, line: Line, tally: Tally) -> Iterator[str]:
    facts = tally.facts
    groups = (f"{facts[seat]['largest_group']} for {name}" for seat, name in _holders(names, line))
    yield f"Each tea counts its owner's largest group of one colour: {either(groups, 'and')}."


def _tofu(names: Names, line: Line, _: Tally) -> Iterator[str]:
    if spoilt := [seat for seat, _ in _holders(names, line) if not line.points[seat]]:
        yield f"{People(names, spoilt).do('has', 'have')} too much tofu, so it scores nothing."


_STORIES: dict[str, Callable[[Names, Line, Tally], Iterator[str]]] = {
    "maki": _maki,
    "temaki": lambda names, line, _: _most_and_fewest(names, line, "temaki"),
    "uramaki": _uramaki,
    "onigiri": _onigiri,
    "edamame": _edamame,
    "soy-sauce": _soy_sauce,
    "tea": _tea,
    "tofu": _tofu,
}

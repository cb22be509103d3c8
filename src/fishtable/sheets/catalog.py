"""Each game's notation."""

from fishtable.sheets import go_fish, sushi_go, sushi_go_party

NOTATIONS = {
    notation.rules.name: notation
    for notation in (sushi_go.NOTATION, go_fish.NOTATION, sushi_go_party.NOTATION)
}

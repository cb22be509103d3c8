"""The guide and the reference are run, and held against the code."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from fishtable.envs import layout
from fishtable.games.sushi_go_party.menus import MENUS

DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = (DOCS / "environments.md").read_text(encoding="utf-8")
GUIDE = (DOCS / "guide.md").read_text(encoding="utf-8")


def run_code(page, folder):
    """A block that begins with a file's name is saved as that file; the others run in order."""
    blocks, names = re.findall(r"```python\n(.*?)```", page, re.DOTALL), {}
    assert blocks
    for block in blocks:
        if file := re.match(r"# (\w+\.py)\n", block):
            (folder / file[1]).write_text(block, encoding="utf-8")
        else:
            exec(block, names)


def documented_fields(title):
    section = REFERENCE.split(f"### {title}\n")[1].split("\n#")[0]
    return re.findall(r"^\| `(\w+)` \| (.+?) \|", section, re.MULTILINE)


def test_the_references_code_runs(tmp_path):
    run_code(REFERENCE, tmp_path)


def test_the_guides_code_runs_and_its_bots_play_in_the_arena(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "path_importer_cache", {})
    run_code(GUIDE, tmp_path)
    command = re.search("^fishtable arena .*lookahead.*", GUIDE, re.MULTILINE)[0]
    short = ["--games", "2", "--workers", "1", "--seconds-a-move", "200", "--json"]
    printed = subprocess.check_output(
        [sys.executable, "-m", *shlex.split(command), *short], cwd=tmp_path
    )
    assert [bot["forfeits"] for bot in json.loads(printed)["bots"]] == [0, 0]


@pytest.mark.parametrize(("title", "game"), [("Sushi Go", "sushi-go"), ("Go Fish", "go-fish")])
def test_the_reference_gives_each_field_in_order_with_its_shape(title, game):
    shape = layout(game, 5)
    assert documented_fields(title) == [
        (name, " × ".join("P" if size == 5 else str(size) for size in sizes) or "1")
        for name, sizes in shape.shapes.items()
    ]
    each, fixed = re.search(rf"### {title}\n\n(\d+) × P \+ (\d+)", REFERENCE).groups()
    assert shape.size == 5 * int(each) + int(fixed)


def test_the_reference_gives_each_field_of_each_party_menu_in_order():
    documented = [name for name, _ in documented_fields("Sushi Go Party")]
    used = set()
    for menu in MENUS.values():
        fields = list(layout("sushi-go-party", menu.min_players, menu=menu.name).shapes)
        assert fields == [name for name in documented if name in fields]
        used.update(fields)
    assert used == set(documented)

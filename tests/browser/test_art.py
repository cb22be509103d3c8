"""Every card, creature and icon that a page can ask for has been drawn."""

import re
from pathlib import Path
from xml.etree import ElementTree

import fishtable
from fishtable.games.catalog import rules_of

WEB = Path(fishtable.__file__).parent / "web"


def test_every_card_and_creature_has_a_picture_and_words_of_its_own(devices):
    sushi = sorted({*rules_of("sushi-go").cards, *rules_of("sushi-go-party").cards, "face-down"})
    playing = list(rules_of("go-fish").cards)
    labels, pictures = devices.phone("/api/health").evaluate(
        """async ([sushi, playing]) => {
          const load = (name) => import(`/static/js/cards/${name}.js`);
          const [{sushiCard}, {playingCard}, {avatar}, {REACTIONS, reactionPicture}] =
            await Promise.all(["sushi-card", "playing-card", "creatures", "reactions"].map(load));
          const cards = [...sushi.map((c) => sushiCard(c)), ...playing.map((c) => playingCard(c))];
          const all = document.createElement("div");
          all.append(...cards, ...Array.from({length: 12}, (_, index) => avatar(index)));
          all.append(...REACTIONS.map(({name}) => reactionPicture(name)));
          const paths = [...all.querySelectorAll("img")].map(({src}) => src.split("/static/")[1]);
          return [cards.map((card) => card.ariaLabel), [...new Set(paths)]];
        }""",
        [sushi, playing],
    )
    assert len(set(labels)) == len(sushi) + 52
    assert [path for path in pictures if not (WEB / path).exists()] == []
    assert sum(path.startswith("art/sea/") for path in pictures) == 13
    assert sum(path.startswith("art/players/") for path in pictures) == 12


def test_every_drawing_is_well_formed_and_needs_nothing_that_the_security_policy_forbids():
    drawings = list((WEB / "art").rglob("*.svg"))
    assert drawings
    for path in drawings:
        for element in ElementTree.parse(path).iter():
            assert not element.tag.endswith(("script", "style", "image", "text")), path
            assert "style" not in element.attrib, path


def test_every_icon_that_a_page_names_is_drawn():
    icons = (WEB / "js/cards/icons.js").read_text(encoding="utf-8")
    drawn = set(re.findall(r'^  "?([\w-]+)"?:', icons, re.MULTILINE))
    code = "".join(path.read_text(encoding="utf-8") for path in (WEB / "js").rglob("*.js"))
    named = set(re.findall(r'\b(?:icon|iconButton|button)\(\s*"([\w-]+)"', code))
    assert "help" in named
    assert named <= drawn

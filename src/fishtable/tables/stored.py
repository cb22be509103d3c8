"""A table as the database holds it. What has been written once must open for ever."""

import sys
from collections.abc import Sequence

from fishtable.live import Document, Kind
from fishtable.tables.play import Play, Step
from fishtable.tables.table import Seat, Settings, Table

FORMAT = 1


def _document(table: Table) -> Document:
    return {
        "format": FORMAT,
        "game": table.game,
        "options": table.options,
        "chairs": table.chairs,
        "seats": table.seats,
        "host": table.host,
        "moved_at": table.moved_at,
        "settings": table.settings,
        "picks": list(table.picks.items()),
        "shown_at": table.shown_at,
        "here": table.here,
        "queue": table.queue,
        "notices": table.notices,
        "reactions": table.reactions,
        "next": table.next,
    }


def _entries(table: Table, first: int) -> list[Document]:
    if table.play is None:
        return []
    steps = table.play.steps[first:]
    entries = [{name: value for name, value in step._asdict().items() if value} for step in steps]
    if first == 0:
        entries[0]["heading"] = table.play.heading
    return entries


def _load(document: Document, entries: Sequence[Document], earlier: Table | None) -> Table:
    if document["format"] != FORMAT:
        raise ValueError(f"unknown format {document['format']}")
    steps = [_step(entry) for entry in entries]
    play: Play | None
    if earlier and earlier.play:
        play = earlier.play.followed_by(steps)
    else:
        play = Play.rebuild(entries[0]["heading"], steps) if entries else None
    table = Table(
        game=document["game"],
        options=document["options"],
        chairs=document["chairs"],
        seats=tuple(Seat(**seat) for seat in document["seats"]),
        host=document["host"],
        moved_at=document["moved_at"],
        settings=Settings(**document["settings"]),
        play=play,
        picks={seat: play.game.check(seat, move) for seat, move in document["picks"] if play},
        shown_at=document["shown_at"],
        here=document["here"],
        queue=tuple(Seat(**seat) for seat in document["queue"]),
        notices=tuple(document["notices"]),
        reactions=tuple(document["reactions"]),
        next=document["next"],
    )
    if not table.seats[table.host_seat].person or (play and play.game.players != len(table.seats)):
        raise ValueError("the seats do not fit the game")
    return table


def _step(entry: Document) -> Step:
    return Step(
        moves=tuple((seat, sys.intern(move)) for seat, move in entry.get("moves", ())),
        shuffles=tuple(tuple(map(sys.intern, cards)) for cards in entry.get("shuffles", ())),
        forced=tuple(entry.get("forced", ())),
        undo=entry.get("undo", 0),
    )


TABLE = Kind("table", _load, _document, _entries, started=lambda table: table.play is not None)

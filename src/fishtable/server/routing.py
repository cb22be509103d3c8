"""What every route does: find the running parts, change a table, reply."""

import time
from collections.abc import Callable
from typing import Any

import orjson
from starlette.requests import HTTPConnection
from starlette.responses import Response

from fishtable.live import Room
from fishtable.server.callers import key_of
from fishtable.server.context import Context
from fishtable.tables.shown import state_json
from fishtable.tables.stored import TABLE
from fishtable.tables.table import Table


def context_of(caller: HTTPConnection) -> Context:
    context: Context = caller.app.state.context
    return context


def reply(content: Any, status: int = 200) -> Response:
    body = content if isinstance(content, bytes) else orjson.dumps(content)
    return Response(body, status, media_type="application/json")


async def find_table(caller: HTTPConnection, code: str) -> Room[Table]:
    return await context_of(caller).find(caller, code, TABLE)


async def change_table(
    caller: HTTPConnection, code: str, edit: Callable[[Table, str | None], Table]
) -> Response:
    """Stores `edit(table, the caller's key)`, and then replies with what the caller sees."""
    room, key = await find_table(caller, code), key_of(caller)
    await room.change(lambda table: edit(table, key))
    return reply(state_json(room, key, time.time()))

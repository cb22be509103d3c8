"""The routes under /api/. Other people's programs rely on every name here."""

import asyncio
import time
from contextlib import AbstractAsyncContextManager

from fastapi import APIRouter, Request, Response, WebSocket

from fishtable.live import Room, hash_token, new_token
from fishtable.server import bodies, replies
from fishtable.server.callers import address_of, key_of
from fishtable.server.replies import AT_A_TABLE, WITH_A_BODY, refusals
from fishtable.server.routing import change_table, context_of, find_table, reply
from fishtable.server.sockets import stream
from fishtable.tables import lobby, shown, turns
from fishtable.tables.stored import TABLE
from fishtable.tables.table import Table

router = APIRouter(prefix="/api", generate_unique_id_function=lambda route: route.name)


@router.post(
    "/tables/{code}/moves",
    response_model=replies.State,
    responses=refusals(401, 409, *AT_A_TABLE, *WITH_A_BODY),
    openapi_extra={"security": [{"token": []}]},
)
async def move(request: Request, code: str, body: bodies.Move) -> Response:
    """Answered once the move is stored. Repeating the move that counted changes nothing."""
    return await change_table(
        request, code, lambda table, key: turns.move(table, key, body.step, body.move, time.time())
    )


@router.get("/health", response_model=replies.Health, responses=refusals())
async def health(request: Request) -> Response:
    """200 once the server can take a game."""
    await asyncio.to_thread(context_of(request).rooms.store.check)
    return reply({"status": "ok"})


@router.post(
    "/tables", status_code=201, response_model=replies.Opened, responses=refusals(429, *WITH_A_BODY)
)
async def open_table(request: Request, body: bodies.NewTable) -> Response:
    """Opens a table, with the caller as its host in seat 0."""
    token = new_token()
    table = lobby.open_table(
        body.game, body.players, body.options or {}, body.name, hash_token(token), time.time()
    )
    room = await context_of(request).create(request, TABLE, table)
    return reply({"code": room.code, "seat": 0, "token": token}, 201)


@router.post(
    "/tables/{code}/join",
    response_model=replies.Joined,
    responses=refusals(409, *AT_A_TABLE, *WITH_A_BODY),
)
async def join(request: Request, code: str, body: bodies.Guest) -> Response:
    """Takes the next seat. A full or started table is a 409."""
    room, token = await find_table(request, code), new_token()
    key = hash_token(token)
    table = await room.change(lambda table: lobby.join(table, body.name, key))
    return reply({"seat": table.seat_of(key), "token": token})


@router.post(
    "/tables/{code}/start",
    response_model=replies.State,
    responses=refusals(401, 409, *AT_A_TABLE, *WITH_A_BODY),
    openapi_extra={"security": [{"token": []}]},
)
async def start(request: Request, code: str, body: bodies.Start | None = None) -> Response:
    """Deals. For the host only."""
    bots = body.bots if body else None
    return await change_table(
        request, code, lambda table, key: lobby.start(table, key, bots, time.time())
    )


@router.get(
    "/tables/{code}",
    response_model=replies.State,
    responses=refusals(401, *AT_A_TABLE),
    openapi_extra={"security": [{"token": []}, {}]},
)
async def state(request: Request, code: str) -> Response:
    """The table as the caller's seat sees it, or as a spectator does if there is no token."""
    return reply(shown.state_json(await find_table(request, code), key_of(request), time.time()))


@router.get(
    "/tables/{code}/record",
    response_model=replies.NamedRecord,
    responses=refusals(409, *AT_A_TABLE),
)
async def record(request: Request, code: str) -> Response:
    """The game, for `fishtable.replay`. Refused until it is over."""
    return reply(shown.record((await find_table(request, code)).state))


@router.get(
    "/tables/{code}/sample",
    response_model=replies.Sample,
    responses=refusals(401, 409, *AT_A_TABLE),
    openapi_extra={"security": [{"token": []}]},
)
async def sample(request: Request, code: str) -> Response:
    """A made-up game that looks from the caller's seat exactly as this one does."""
    context, room = context_of(request), await find_table(request, code)
    context.limits.samples.spend(address_of(request))
    return reply(await context.coaching.sample(room.state, key_of(request)))


@router.websocket("/tables/{code}/events")
async def events(socket: WebSocket, code: str) -> None:
    key = None

    def attending(room: Room[Table], token: str | None) -> AbstractAsyncContextManager[None]:
        nonlocal key
        key = None if token is None else hash_token(token)
        room.state.seat_of(key)  # a wrong token is refused before it counts as anyone
        return context_of(socket).presence.attending(room, key)

    await stream(
        socket, code, TABLE, lambda room, _: shown.state_json(room, key, time.time()), attending
    )

"""Hints, taking back, the review, and playing on from it."""

import time

import orjson
from fastapi import APIRouter, Request, Response

from fishtable.server import bodies
from fishtable.server.callers import address_of, key_of
from fishtable.server.routing import change_table, context_of, find_table, reply
from fishtable.tables import evening, turns
from fishtable.tables.stored import TABLE

router = APIRouter(prefix="/internal/tables/{code}")


@router.get("/hint")
async def hint(request: Request, code: str) -> Response:
    context, room = context_of(request), await find_table(request, code)
    context.limits.hints.spend(address_of(request))
    return reply(await context.coaching.hint(room.state, key_of(request)))


@router.post("/take-back")
async def take_back(request: Request, code: str) -> Response:
    return await change_table(request, code, lambda t, key: turns.take_back(t, key, time.time()))


@router.get("/review")
async def review(request: Request, code: str) -> Response:
    context, room = context_of(request), await find_table(request, code)
    room.state.finished()
    if not context.coaching.has_begun(room):
        context.limits.reviews.spend(address_of(request))
    outcome = context.coaching.review(room)
    if isinstance(outcome, bytes):
        return reply({"progress": 1, "review": orjson.Fragment(outcome)})
    return reply({"progress": outcome}, 202)


@router.post("/play-on")
async def play_on(request: Request, code: str, body: bodies.PlayOn) -> Response:
    room = await find_table(request, code)
    table = evening.play_on(room.state, key_of(request), body.move, time.time())
    return reply({"code": (await context_of(request).create(request, TABLE, table)).code})

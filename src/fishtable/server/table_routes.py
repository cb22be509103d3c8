"""What our own pages do at a table, besides joining and moving."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response

from fishtable.live import hash_token, new_token
from fishtable.server import bodies
from fishtable.server.callers import key_of
from fishtable.server.invites import invitation
from fishtable.server.routing import change_table, context_of, find_table, reply
from fishtable.tables import absence, evening, lobby, shown
from fishtable.tables.stored import TABLE

router = APIRouter(prefix="/internal/tables/{code}")


@router.patch("")
async def configure(request: Request, code: str, body: bodies.Changes) -> Response:
    changes = body.model_dump(exclude_unset=True)
    return await change_table(
        request, code, lambda table, key: lobby.configure(table, key, changes, time.time())
    )


@router.delete("")
async def leave(request: Request, code: str) -> Response:
    room, key = await find_table(request, code), key_of(request)
    # Tried first, so that the others hear that the table has closed and not that it has no host.
    if absence.is_abandoned(absence.leave(room.state, key)) or absence.is_abandoned(
        await room.change(lambda table: absence.leave(table, key))
    ):
        await room.delete()
    return Response(status_code=204)


@router.get("/summary")
async def summary(request: Request, code: str) -> Response:
    return reply(shown.summary(await find_table(request, code), key_of(request)))


@router.post("/bots")
async def add_bot(request: Request, code: str, body: bodies.Bot) -> Response:
    return await change_table(request, code, lambda t, key: lobby.add_bot(t, key, body.level))


@router.post("/order")
async def reorder(request: Request, code: str, body: bodies.Order) -> Response:
    return await change_table(request, code, lambda t, key: lobby.reorder(t, key, body.seats))


@router.patch("/seats/{seat}")
async def change_seat(request: Request, code: str, seat: int, body: bodies.SeatChanges) -> Response:
    return await change_table(
        request, code, lambda t, key: lobby.change_seat(t, key, seat, body.name, body.level)
    )


@router.delete("/seats/{seat}")
async def remove_seat(request: Request, code: str, seat: int) -> Response:
    return await change_table(request, code, lambda t, key: lobby.remove_seat(t, key, seat))


@router.post("/seats/{seat}/stand-in")
async def hand_to_bot(
    request: Request, code: str, seat: int, body: bodies.Bot | None = None
) -> Response:
    level = body.level if body else absence.STAND_IN
    return await change_table(
        request, code, lambda t, key: absence.hand_to_bot(t, key, seat, level)
    )


@router.delete("/seats/{seat}/stand-in")
async def take_seat_back(request: Request, code: str, seat: int) -> Response:
    return await change_table(
        request, code, lambda table, key: absence.take_seat_back(table, key, seat, time.time())
    )


@router.post("/seats/{seat}/link")
async def offer_seat(request: Request, code: str, seat: int) -> Response:
    room, key, ticket = await find_table(request, code), key_of(request), new_token()
    await room.change(lambda t: absence.offer_seat(t, key, seat, hash_token(ticket), time.time()))
    # A browser keeps what follows # to itself, so the ticket is in no server's log.
    links = await invitation(request, f"/t/{room.code}#seat={ticket}")
    return reply({**links, "seconds": absence.TICKET_SECONDS})


@router.post("/claim")
async def claim_seat(request: Request, code: str, body: bodies.Claim) -> Response:
    room, token = await find_table(request, code), new_token()
    ticket, key = hash_token(body.ticket), hash_token(token)
    table = await room.change(lambda table: absence.claim_seat(table, ticket, key, time.time()))
    return reply({"seat": table.seat_of(key), "token": token})


@router.post("/reactions")
async def react(request: Request, code: str, body: bodies.React) -> Response:
    (await find_table(request, code)).state.player(key_of(request))
    context_of(request).limits.reactions.spend(key_of(request))
    return await change_table(request, code, lambda t, key: evening.react(t, key, body.reaction))


@router.post("/queue")
async def line_up(request: Request, code: str, body: bodies.Guest) -> Response:
    room, token = await find_table(request, code), new_token()
    key = hash_token(token)
    table = await room.change(lambda table: lobby.line_up(table, body.name, key))
    return reply({"seat": table.seat_of(key), "token": token})


@router.post("/again")
async def again(request: Request, code: str, body: bodies.Again | None = None) -> Response:
    room, key, body = await find_table(request, code), key_of(request), body or bodies.Again()
    room.state.player(key)
    while (last := room.state).next is None:
        table = evening.next_table(last, key, body.game, body.options, body.start, time.time())
        opened = await context_of(request).create(request, TABLE, table)
        await room.change(partial(evening.lead_on, code=opened.code, made_from=last))
        if room.state.next != opened.code:  # someone else pressed it first, or just queued
            await opened.delete()
    return reply({"code": room.state.next})

"""Streams a room to one socket. A slow socket skips versions: nothing queues up for it."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Any

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from fishtable.errors import FishtableError, OptionError
from fishtable.live import Kind, Room
from fishtable.live.kinds import State
from fishtable.server.callers import address_of
from fishtable.server.limits import PATIENCE_SECONDS
from fishtable.server.refusals import status_of
from fishtable.server.routing import context_of

_GREETING = 'The first message must be {"token": "…"}, or {"token": null} to watch.'


async def stream(
    socket: WebSocket,
    code: str,
    kind: Kind[State],
    render: Callable[[Room[State], str | None], bytes],
    attending: Callable[[Room[State], str | None], AbstractAsyncContextManager[Any]] | None = None,
) -> None:
    """Sends `render(room, token)` at once and after each change, inside `attending`."""
    context = context_of(socket)
    # RuntimeError is how uvicorn and Starlette report a send on a socket that has just closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with context.limits.socket(address_of(socket)):
                token = await _greeting(socket)
                room = await context.find(socket, code, kind)
                async with attending(room, token) if attending else nullcontext():
                    await _Stream(socket, room, lambda: render(room, token)).run()
        except FishtableError as error:
            status = status_of(error)
            await socket.send_text(orjson.dumps({"detail": str(error), "status": status}).decode())
            await socket.close(4000 + status)


async def _greeting(socket: WebSocket) -> str | None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            token = orjson.loads(await _next_message(socket))["token"]
    except (TimeoutError, ValueError, TypeError, KeyError):
        raise OptionError(_GREETING) from None
    if token is None or isinstance(token, str):
        return token
    raise OptionError(_GREETING)


async def _next_message(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


class _Stream:
    def __init__(self, socket: WebSocket, room: Room[Any], render: Callable[[], bytes]) -> None:
        self._socket = socket
        self._room = room
        self._render = render
        self._bell = asyncio.Event()
        self._pinged = False

    async def run(self) -> None:
        self._room.watchers.add(self._bell.set)
        listening = asyncio.create_task(self._listen())
        try:
            await self._speak(until=listening)
        finally:
            self._room.watchers.discard(self._bell.set)
            listening.cancel()

    async def _speak(self, until: asyncio.Task[None]) -> None:
        sent = None
        while not until.done():
            self._bell.clear()
            self._room.check_not_deleted()
            if sent != self._room.version:
                sent = self._room.version
                await self._socket.send_text(self._render().decode())
            if self._pinged:
                self._pinged = False
                await self._socket.send_text(f'{{"pong":{sent}}}')
            await self._bell.wait()

    async def _listen(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if await _next_message(self._socket) == "ping":
                    self._pinged = True
                    self._bell.set()
        self._bell.set()

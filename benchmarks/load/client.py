"""A player as the server meets one: a socket, and a connection for requests.

The driver shares the server's cores, so requests are written by hand: httpx costs more processor
time for each than the server does.
"""

import asyncio
from contextlib import suppress

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


class Player:
    def __init__(self, port):
        self.port = port
        self.token = ""
        self.heard = asyncio.Event()
        self.latest = b"{}"
        self._streams = None
        self._socket = None
        self._listening = None

    async def request(self, method, path, body=None):
        """The body of the reply. Anything but a success ends the benchmark."""
        if self._streams:
            # The server may have closed an idle connection. A browser then opens another too.
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                if not self._streams[1].is_closing():
                    return await self._exchange(method, path, body)
            self._streams[1].close()
        self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        return await self._exchange(method, path, body)

    async def _exchange(self, method, path, body):
        reader, writer = self._streams
        content = orjson.dumps(body) if body is not None else b""
        token = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n{token}"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split(b"\r")[0]))
        if head[9:10] != b"2":
            raise RuntimeError(f"{method} {path}: {head[9:12].decode()} {reply.decode()}")
        return reply

    async def listen(self, code):
        url = f"ws://127.0.0.1:{self.port}/api/tables/{code}/events"
        self._socket = await connect(url, proxy=None, ping_interval=None, open_timeout=60)
        await self._socket.send(orjson.dumps({"token": self.token}).decode())
        self._listening = asyncio.create_task(self._listen())

    async def state_at(self, step):
        """The state that the socket has brought, once it has reached this step."""
        while (state := orjson.loads(self.latest)).get("step", -1) < step or not state["view"]:
            self.heard.clear()
            await self.heard.wait()
        return state

    async def leave(self):
        if self._streams:
            self._streams[1].close()
        if self._socket:
            await self._socket.close()

    async def _listen(self):
        with suppress(ConnectionClosed):
            while True:
                self.latest = await self._socket.recv(decode=False)
                self.heard.set()

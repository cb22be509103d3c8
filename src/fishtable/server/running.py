"""Runs the server until Ctrl-C or SIGTERM."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from fishtable.server.app import build_app
from fishtable.server.connections import Connection, SocketConnection
from fishtable.server.context import Context
from fishtable.server.limits import MESSAGE_BYTES
from fishtable.server.network import Network, allow_many_sockets
from fishtable.server.settings import Settings
from fishtable.storage.opening import open_store

TICKS_BETWEEN_FULL_COLLECTIONS = 3000


def serve(settings: Settings, on_ready: Callable[[Network], None]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("fishtable").setLevel(logging.INFO)
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    allow_many_sockets()
    network = Network(settings)
    with closing(open_store(settings.database)) as store:
        config = uvicorn.Config(
            build_app(Context(settings, store, network)),
            http=Connection,
            log_config=None,
            access_log=settings.access_log,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws=SocketConnection,
            ws_max_size=MESSAGE_BYTES,
            ws_ping_interval=10,
            ws_ping_timeout=15,
            ws_per_message_deflate=False,  # its buffers would be most of the server's memory
            timeout_keep_alive=75,  # longer than a proxy keeps its side open
            timeout_graceful_shutdown=3,
        )
        # uvicorn raises the signal again once it has shut down. That is a clean end.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            _Server(config, network, on_ready).run(network.sockets)


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, network: Network, on_ready: Callable[[Network], None]
    ) -> None:
        super().__init__(config)
        self._network = network
        self._on_ready = on_ready
        network.serve_on = self._serve_on

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Moves wait while the collector walks: spare it the imports, and leave the rest to on_tick.
        gc.freeze()
        gc.set_threshold(10_000, 5, 1_000_000)
        # The writer's thread needs the interpreter briefly after each statement.
        sys.setswitchinterval(0.0005)
        self._on_ready(self._network)

    async def on_tick(self, counter: int) -> bool:
        """uvicorn calls this ten times a second.

        A move frees as many objects as it makes, so the collector's own count seldom trips, and
        by then it has every table to walk. By the clock it takes a few at a time.
        """
        gc.collect(1 if counter % TICKS_BETWEEN_FULL_COLLECTIONS else 2)
        return await super().on_tick(counter)

    async def _serve_on(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return Connection(self.config, self.server_state, self.lifespan.state)

        self.servers.append(await asyncio.get_running_loop().create_server(protocol, sock=listener))

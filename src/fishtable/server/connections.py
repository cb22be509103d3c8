"""uvicorn's fastest HTTP protocol, with the two limits that it lacks."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fishtable.server.limits import HEAD_BYTES, HEAD_SECONDS
from fishtable.server.refusals import refusal


class Connection(HttpToolsProtocol):
    """A request's line and headers must be short, and must arrive in good time."""

    _head_bytes: int | None = 0
    """None while a body is being read."""
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(HEAD_SECONDS, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        before = self._head_bytes
        self._head_bytes = None if before is None else before + len(data)
        super().data_received(data)
        if self._head_bytes == 0 or self.transport.is_closing():
            return
        if (self._head_bytes or 0) > HEAD_BYTES:
            self._refuse_head()
        elif self._timer is None and (self._head_bytes or self.cycle.response_complete):
            self._timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def on_headers_complete(self) -> None:
        self._stop_timer()
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _refuse_head(self) -> None:
        body = refusal(431, f"A request's headers can take {HEAD_BYTES // 1024} KB at most.").body
        self.transport.write(
            b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
            b"content-type: application/json\r\ncontent-length: %d\r\n\r\n%s" % (len(body), body)
        )
        self.transport.close()

"""Takes moves and sockets straight to their routes. FastAPI's layers cost as much as a move does.

Whatever is unusual goes the long way, so that FastAPI still words every refusal of a body.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from fishtable.errors import FishtableError
from fishtable.server import bodies, public_routes
from fishtable.server.guard import receiving
from fishtable.server.refusals import refuse

_HOT = re.compile(r"/api/tables/(\w+)/(moves|events)")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self._app
        hot = _HOT.fullmatch(scope.get("path", ""))
        if hot and hot[2] == "events" and scope["type"] == "websocket":
            await public_routes.events(WebSocket(scope, receive, send), hot[1])
        elif (
            hot
            and hot[2] == "moves"
            and scope.get("method") == "POST"
            and _JSON in scope["headers"]
        ):
            await self._move(hot[1], scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _move(self, code: str, scope: Scope, receive: Receive, send: Send) -> None:
        body = (await receive()).get("body", b"")  # the guard hands it on in one piece
        request = Request(scope)
        try:
            response = await public_routes.move(
                request, code, bodies.Move.model_validate_json(body)
            )
        except ValidationError:
            return await self._app(scope, receiving(body, receive), send)
        except FishtableError as error:
            response = await refuse(request, error)
        return await response(scope, receive, send)

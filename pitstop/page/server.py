"""Serves the page to this computer, and to no other site."""

import socket
import tempfile
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI, Request
from nicegui import ui
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pitstop.page.address import PageState, address_of, state_in
from pitstop.page.layout import lay_out
from pitstop.page.page import Page
from pitstop.page.table import MOST_UPLOAD_BYTES
from pitstop.page.workshop import Workshop
from pitstop.plugins.resolver import Resolver
from simulator.errors import PitstopError
from strategies.variants import BUILT_IN_VARIANTS

_HOST = "127.0.0.1"
_MOST_BYTES = MOST_UPLOAD_BYTES + 10_000  # of a request, with its wrapping
# Vue compiles its templates in the browser, which needs the two that are called unsafe.
_POLICY = b"default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'"


class Guard:
    """Any site can make a browser call this computer, or point its own name at it."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (_HOST, "localhost")}

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host, only_reads = headers.get("host"), scope.get("method") in ("GET", "HEAD")
        origin = headers.get("origin", f"http://{host}" if only_reads else "")
        if host not in self._hosts or origin != f"http://{host}":
            return PlainTextResponse("This server answers only its own page.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _MOST_BYTES:
            return PlainTextResponse(
                f"A request must give its length, of {_MOST_BYTES:,} bytes at most.", 413
            )
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), (b"content-security-policy", _POLICY)]
            await send(message)

        if scope["type"] == "lifespan" or not (refusal := self._refusal(scope)):
            await self._app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(scope, receive, send)


def serve(port: int, variants: Sequence[str], language: str, opens_browser: bool) -> None:
    """Serve the page until the process is interrupted."""
    resolver = Resolver(Path.cwd())  # whole paths, which a downloaded experiments file needs too
    own = {variant.name: variant for variant in resolver.variants(list(variants))}
    offered = {variant.name: variant for variant in resolver.variants(list(BUILT_IN_VARIANTS))} | own
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        raise PitstopError(f"Cannot listen on port {port}: {error.strerror}. Give another --port.") from None
    port = listener.getsockname()[1]
    url = f"http://{_HOST}:{port}{address_of(PageState(variant=dict.fromkeys(own, 'on'), language=language))}"
    with (
        listener,
        tempfile.TemporaryDirectory(prefix="pitstop-", ignore_cleanup_errors=True) as folder,
        closing(Workshop(Path(folder))) as workshop,
    ):

        @ui.page("/")
        def page(request: Request) -> PlainTextResponse | None:
            try:
                lay_out(Page(state_in(request.url.query), offered, workshop))
            except PitstopError as error:
                return PlainTextResponse(str(error), 400)
            return None

        app = FastAPI(openapi_url=None)
        app.add_middleware(Guard, port=port)
        ui.run_with(
            app,
            title="Pitstop",
            favicon="🏁",
            tailwind=False,
            binding_refresh_interval=None,
            gzip_middleware_factory=None,
            show_welcome_message=False,
        )
        print(f"The page is at {url}\nCtrl-C stops it.", flush=True)
        if opens_browser:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        config = uvicorn.Config(
            app, log_level="warning", ws_max_size=_MOST_BYTES, timeout_graceful_shutdown=2
        )
        uvicorn.Server(config).run([listener])

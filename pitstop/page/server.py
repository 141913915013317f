"""Serves the page to this computer, and to no other site."""

import copy
import socket
import tempfile
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Any, cast

import uvicorn
from fastapi import FastAPI, Request
from nicegui import ui
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pitstop.page.address import PageState, address_of
from pitstop.page.mistakes import worded
from pitstop.page.page import Page
from pitstop.page.sheets import MOST_UPLOAD_BYTES
from pitstop.page.workshop import Workshop
from pitstop.plugins.resolver import Resolver
from reports import CATALOGS, ENGLISH
from reports.words.language import locale, speaking
from simulator.errors import PitstopError
from strategies.variants import BUILT_IN_VARIANTS

_HOST = "127.0.0.1"
_STYLE = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
_SCRIPT = Path(__file__).with_name("page.js").read_text(encoding="utf-8")
_KEEP = {"cache-control": "max-age=86400"}  # a chart's address changes with what it shows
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
            asked_for = request.query_params.get("language", ENGLISH)
            with speaking(asked_for if asked_for in CATALOGS else ENGLISH):
                try:
                    Page(f"/?{request.url.query}", offered, workshop)
                except PitstopError as error:
                    return PlainTextResponse(worded(error), 400)
                # All clients share one page, whose language is that of NiceGUI's own few words.
                ui.context.client.page = copy.copy(ui.context.client.page)
                ui.context.client.page.language = cast(Any, locale().language.replace("en", "en-GB"))
            ui.add_head_html(f"<style>{_STYLE}</style>")
            ui.add_body_html(f'<div id="page"></div><script>{_SCRIPT}</script>')
            return None

        async def chart(name: str, request: Request) -> Response:
            png = await workshop.picture(name, request.is_disconnected)
            return Response(png, 200, _KEEP, "image/png") if png else Response(status_code=404)

        app = FastAPI(openapi_url=None)
        app.add_api_route("/charts/{name}", chart)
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

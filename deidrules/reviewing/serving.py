"""Runs the review page on loopback until it is interrupted."""

import logging
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import waitress
from filelock import FileLock, Timeout

from deidrules.errors import InputError
from deidrules.reviewing.server import HOST, ReviewApp
from deidrules.reviewing.work import Work


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """One server to a folder. The system frees the lock when the process ends, however it does."""
    try:
        with FileLock(folder / ".lock", timeout=0, mode=0o600):
            yield
    except Timeout:
        raise InputError(f"{folder} is open in another deidrules; use its page, or stop it first") from None


def serve(work: Work, port: int, open_browser: bool, announce: Callable[[str], None], unsure_first: bool) -> None:
    try:
        listener = socket.create_server((HOST, port))
    except OSError:
        raise InputError(f"port {port} is not free; choose another with --port") from None
    logging.getLogger("waitress").setLevel(logging.CRITICAL)
    with listener, _held(work.folder):
        port = listener.getsockname()[1]
        app = ReviewApp(work, port, unsure_first)
        announce(f"http://{HOST}:{port}/{app.token}/")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[f"http://{HOST}:{port}/{app.ticket}"], daemon=True).start()
        # Waitress would put a large answer into a temporary file.
        waitress.serve(app, sockets=[listener], _quiet=True, outbuf_overflow=2**30, max_request_body_size=10_000)

"""Serves one reviewer's work to their own browser, and to no one else."""

import secrets
import threading
from dataclasses import fields
from hmac import compare_digest
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, redirect, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as AnyResponse

from deidrules.errors import InputError
from deidrules.formats.colours import colour_of
from deidrules.redaction.modes import rewrite, tag
from deidrules.reviewing.editing import Edit, Editor
from deidrules.reviewing.record import Record
from deidrules.reviewing.work import Work

HOST = "127.0.0.1"
_PAGE = Path(__file__).parent / "page"
_LONGEST_STRETCH = 120  # seconds of activity that one message may report
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_Json = dict[str, Any]


class ReviewApp(Flask):
    """Every address begins with `token`. `ticket` leads there once: a browser's command line is public."""

    def __init__(self, work: Work, port: int, unsure_first: bool = False) -> None:
        self.token, self.ticket = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        super().__init__(__name__, static_folder=_PAGE, static_url_path=f"/{self.token}/page")
        self.config["MAX_CONTENT_LENGTH"] = 10_000
        self.json.sort_keys = False  # type: ignore[attr-defined]
        self._work, self._hosts, self._lock = work, (f"{HOST}:{port}", f"localhost:{port}"), threading.Lock()
        self._rows = {number: _row(number, record) for number, record in work}
        self._order = sorted(self._rows, key=lambda number: -self._rows[number]["doubt"] * unsure_first)
        self.before_request(self._guard)
        self.after_request(_with_headers)
        self.register_error_handler(Exception, _refusal)
        self.add_url_rule(f"/{self.token}/", "index", lambda: self.send_static_file("index.html"))
        self.add_url_rule(f"/{self.token}/work", view_func=self._overview)
        self.add_url_rule(f"/{self.token}/documents/<int:number>", view_func=self._document, methods=["GET", "POST"])

    def _guard(self) -> AnyResponse | None:
        origin, secret = request.headers.get("Origin"), request.path.split("/")[1].encode(errors="replace")
        if request.headers.get("Host") not in self._hosts:
            abort(403)
        if origin != f"http://{request.host}" and (origin or request.method not in ("GET", "HEAD")):
            abort(403)
        if self.ticket and compare_digest(secret, self.ticket.encode()):
            self.ticket = ""
            return redirect(f"/{self.token}/")
        if not compare_digest(secret, self.token.encode()):
            abort(403, "Open the address that deidrules printed when it started.")
        return None

    def _overview(self) -> _Json:
        with self._lock:
            for number in [number for number, row in self._rows.items() if row["waits_for"]]:
                self._rows[number] = _row(number, self._work.received(number))
        settings = self._work.settings
        colours = {label: colour_of(category) for label, category in settings.labels.items()}
        return {"reviewer": settings.reviewer, "colours": colours, "documents": [self._rows[n] for n in self._order]}

    def _document(self, number: int) -> _Json:
        """A POST reports active seconds, perhaps with an edit. It is answered once both are on the disk."""
        if number not in self._rows:
            abort(404)
        answer: _Json = {}
        with self._lock:
            record = self._work.received(number)
            if request.method == "POST":
                seconds, edit = _posted()
                try:
                    answer["shown"] = Editor(record, self._work.settings.labels).apply(edit) if edit else None
                except InputError as error:
                    answer["refused"] = str(error)
                record.seconds = round(record.seconds + seconds * (not record.waits_for), 2)
                self._work.save(number, record)
                if not edit:
                    return {"revision": record.revision, "seconds": record.seconds}
            self._rows[number] = _row(number, record)
        if "preview" in request.args:
            spans = record.document().spans
            answer["preview"] = rewrite(record.text, spans, list(map(tag, spans)))[0]
        unsent = ("history",) if request.method == "GET" else ("history", "text")
        return answer | {key: value for key, value in record.plain().items() if key not in unsent}


def _row(number: int, record: Record) -> _Json:
    return {"number": number} | {key: getattr(record, key) for key in ("id", "done", "waits_for", "doubt")}


def _posted() -> tuple[float, Edit | None]:
    try:
        body = dict(request.get_json())
        seconds = float(body.pop("seconds", 0))
        edit = Edit(**body) if body else None
    except (TypeError, ValueError, OverflowError):
        abort(400)
    if edit and not all(isinstance(getattr(edit, f.name), f.type) for f in fields(edit)):  # type: ignore[arg-type]
        abort(400)
    return min(seconds, _LONGEST_STRETCH) if seconds > 0 else 0, edit


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _refusal(error: Exception) -> Response:
    """Nothing is logged, as a traceback might quote a note."""
    if isinstance(error, HTTPException):
        return Response(error.description, error.code, mimetype="text/plain")
    cause = error.strerror if isinstance(error, OSError) else error if isinstance(error, InputError) else None
    return Response(str(cause or type(error).__name__), 500, mimetype="text/plain")

"""/healthz, for monitors."""

from collections.abc import Callable, Mapping

from flask import Flask
from flask.typing import ResponseReturnValue


def install(app: Flask, checks: Mapping[str, Callable[[], bool]]) -> None:
    """Answer 200 while every named check passes, and otherwise 503."""

    @app.get("/healthz")
    def healthz() -> ResponseReturnValue:
        parts = {name: "ok" if check() else "down" for name, check in checks.items()}
        status, code = ("degraded", 503) if "down" in parts.values() else ("ok", 200)
        return {"status": status, **parts}, code, {"Cache-Control": "no-store"}

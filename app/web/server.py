"""The production server behind `room587 serve`: gunicorn, or waitress on Windows and macOS."""

import gc
import logging
import socket
import sys

from flask import Flask

from app import gunicorn_settings
from app.settings import SettingsError

# Windows cannot fork. On macOS, a process that forks after loading V8 is reported to crash.
WAITRESS_PLATFORMS = ("win32", "darwin")
WAITRESS_OPTIONS = {
    "threads": gunicorn_settings.threads,
    # A browser holds six connections, so this is room for 83. Windows can watch 512 at most.
    "connection_limit": 500,
    # Idle connections are closed after this many seconds, which lets further browsers in.
    "channel_timeout": 15,
    "cleanup_interval": 5,
    "asyncore_use_poll": True,
    # ROOM587_PROXIES alone decides whether a proxy's headers are believed.
    "clear_untrusted_proxy_headers": False,
}
# macOS starts a program with 256, which a class's connections alone would use up.
OPEN_FILES = 2048


def listen(host: str, port: int) -> socket.socket:
    """Open the port here, since gunicorn would try for five seconds and then print a log."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        # For a name with both kinds of address, such as localhost, take the IPv4 one.
        family, _, _, _, address = min(found, key=lambda option: option[0])
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise SettingsError(f"Cannot listen on {host!r}: no such host. Check --host.") from None
    except OSError as error:
        reason = str(error.strerror).partition(" (while attempting")[0]
        raise SettingsError(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --port or --host."
        ) from None


def listen_preferring(host: str, port: int | None, usual_port: int) -> socket.socket:
    """Listen on the port that was asked for, or else on the usual one, or else on any."""
    try:
        return listen(host, usual_port if port is None else port)
    except SettingsError:
        if port is not None:
            raise
    return listen(host, 0)


def url_of(listener: socket.socket) -> str:
    """Return the address at which a browser on this machine finds the listener."""
    host, port = listener.getsockname()[:2]
    return url_for_host({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def url_for_host(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: Flask, listener: socket.socket, *, one_worker: bool) -> None:
    """Serve until interrupted."""
    if sys.platform in WAITRESS_PLATFORMS:
        run_waitress(app, listener)
    else:
        run_gunicorn(app, listener, 1 if one_worker else gunicorn_settings.workers)


def run_waitress(app: Flask, listener: socket.socket) -> None:
    from waitress import serve

    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(OPEN_FILES, most)), most))
    # Waitress warns whenever a request waits for a thread, which is normal as a class arrives.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    gc.freeze()  # for the reason that gunicorn_settings.post_worker_init gives
    serve(app, sockets=[listener], **WAITRESS_OPTIONS)


def run_gunicorn(app: Flask, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    options = {name: getattr(gunicorn_settings, name) for name in gunicorn_settings.__all__}
    options.update(bind=f"fd://{listener.detach()}", workers=workers, loglevel="warning")

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()

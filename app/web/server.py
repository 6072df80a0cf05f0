"""The production server behind `room587 serve`: gunicorn, or waitress on Windows."""

import socket
import sys
from ipaddress import ip_address

from flask import Flask

from app import gunicorn_settings
from app.settings import SettingsError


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


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    """Return the address at which a browser on this machine finds the listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: Flask, listener: socket.socket, *, one_worker: bool) -> None:
    """Serve until interrupted."""
    if sys.platform == "win32":
        run_waitress(app, listener)
    else:
        run_gunicorn(app, listener, 1 if one_worker else gunicorn_settings.workers)


def run_waitress(app: Flask, listener: socket.socket) -> None:
    from waitress import serve

    threads = gunicorn_settings.threads
    serve(app, sockets=[listener], threads=threads, clear_untrusted_proxy_headers=False)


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

"""A real nginx, with a configuration from docs/deployment.md."""

import re
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from tests.hosting.support import running
from tests.support import ROOT, program

PAGE = (ROOT / "docs/deployment.md").read_text("utf-8")
SITE, PREFIXED_LOCATION, HUB = re.findall(r"```nginx\n(.*?)```", PAGE, re.DOTALL)

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr notice;
events {{}}
http {{
    access_log access.log;
    error_log error.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {site}
}}
"""


def free_ports():
    with ExitStack() as stack:
        taken = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
        return [listener.getsockname()[1] for listener in taken]


@contextmanager
def behind_nginx(text, changes, folder):
    """Run a configuration with these parts of it replaced, and yield its HTTPS address."""
    nginx = program("nginx", "/usr/sbin/nginx", hint="`apt install nginx`")
    openssl = program("openssl", hint="`apt install openssl`")
    certificate = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        " -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run([openssl, *certificate.split()], cwd=folder, check=True, capture_output=True)

    http_port, https_port = free_ports()
    for theirs, ours in {
        "listen 80": f"listen 127.0.0.1:{http_port}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "/etc/ssl/room587": str(folder),
        **changes,
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    (folder / "nginx.conf").write_text(NGINX.format(site=text))
    command = [nginx, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]
    with running(command, {}, ready=r"\[notice\].* nginx/"):
        yield f"https://127.0.0.1:{https_port}"

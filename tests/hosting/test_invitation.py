"""The address and QR code that `serve` prints for other devices."""

from types import SimpleNamespace

import click
import pytest
import segno
from click.testing import CliRunner
from ifaddr import IP, Adapter

from app.web.invitation import print_invitation

LOOPBACK = {"lo": "127.0.0.1"}
LAPTOP = {
    **LOOPBACK,
    "docker0": "172.17.0.1",
    "eth0": "169.254.3.4",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "wlan0": "192.168.1.23",
    "wlan1": ("2001:db8::5", 0, 0),
}
LIGHT_HALVES = {" ": (False, False), "▀": (True, False), "▄": (False, True), "█": (True, True)}


@pytest.fixture
def printed(monkeypatch):
    def run(host, addresses, charset="utf-8"):
        adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
        listener = SimpleNamespace(getsockname=lambda: (host, 8000))
        command = click.Command("serve", callback=lambda: print_invitation(listener))
        return CliRunner(charset).invoke(command, catch_exceptions=False).stdout

    return run


def test_the_real_network_comes_first_with_its_code(printed):
    _, invitation, _, *code, others = printed("0.0.0.0", LAPTOP).splitlines()
    assert invitation == "On other devices, open http://192.168.1.23:8000/"
    assert others.endswith("try http://172.17.0.1:8000/ or http://192.168.56.1:8000/")
    dark = [[not LIGHT_HALVES[cell][half] for cell in line] for line in code for half in (0, 1)]
    expected = segno.make_qr("http://192.168.1.23:8000/").matrix_iter()
    assert dark[:-1] == [[bool(cell) for cell in row] for row in expected]


def test_each_kind_of_host(printed):
    assert printed("127.0.0.1", LAPTOP) == ""
    assert "open http://[2001:db8::5]:8000/" in printed("::", LAPTOP)
    assert "open http://172.17.0.1:8000/" in printed("172.17.0.1", LAPTOP)
    assert "on no network" in printed("0.0.0.0", LOOPBACK)


def test_an_output_without_block_characters_gets_the_address_alone(printed):
    output = printed("192.168.1.23", LAPTOP, "cp1252")
    assert output.strip() == "On other devices, open http://192.168.1.23:8000/"

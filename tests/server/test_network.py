import socket
from urllib.parse import unquote

import httpx
import pytest
import segno

from fishtable import OptionError
from fishtable.server.network import rank_addresses
from fishtable.server.settings import read_public_url
from tests.server.people import gather, ok, refused
from tests.servers import Server

WIFI = "127.0.0.2"


@pytest.fixture
def second_loopback():
    try:
        socket.create_server((WIFI, 0)).close()
    except OSError:
        pytest.skip(f"THIS SYSTEM HAS NO {WIFI}, so letting phones join is untested")


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "Intel(R) Wi-Fi 6 AX201"),
        ("Hyper-V Virtual Ethernet Adapter", "Realtek PCIe GbE Family Controller"),
        ("docker0", "wlp3s0"),
        ("utun3", "en0"),
    ],
)
def test_the_wifi_address_comes_first_with_the_others_on_offer(virtual, real):
    adapters = [
        ("lo", "127.0.0.1"),
        (virtual, "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        (real, "10.0.0.7"),
    ]
    assert rank_addresses(adapters) == ["10.0.0.7", "192.168.56.1"]


def test_a_public_url_is_read_as_a_browser_would_send_it():
    assert (
        read_public_url("HTTPS://Spiele.Müller.example:443/")
        == "https://spiele.xn--mller-kva.example"
    )
    for wrong in (
        "games.example",
        "ftp://games.example",
        "https://games.example/fish",
        "http://a:b",
    ):
        with pytest.raises(OptionError):
            read_public_url(wrong)


def test_phones_are_let_in_with_no_restart_from_this_computer_only(tmp_path, second_loopback):
    with Server(tmp_path, "--lan-address", WIFI) as server:
        code = gather(server)[0].code
        invite, wifi = f"/internal/invite/{code}", f"http://{WIFI}:{server.port}"
        with pytest.raises(httpx.ConnectError):
            server.client.get(wifi)
        for sign in ({"X-Forwarded-For": "192.0.2.1"}, {"Via": "1.1 proxy"}, {"Host": "den.local"}):
            assert not ok(server.client.get(invite, headers=sign))["can_open"]
            refused(server.client.post("/internal/lan", headers=sign), 403)
        before = ok(server.client.get(invite))
        assert (before["reachable"], before["can_open"]) == (False, True)

        assert ok(server.client.post("/internal/lan")) == {"addresses": [wifi]}
        after = ok(server.client.get(invite))
        assert (after["reachable"], after["can_open"]) == (True, False)
        [link] = after["links"]
        assert link["url"] == f"{wifi}/t/{code}"
        drawing = segno.make_qr(link["url"], error="m").svg_inline(border=3)
        assert drawing.split(' d="')[1].split('"')[0] in unquote(link["qr"])
        assert ok(server.client.get(f"{wifi}/api/tables/{code}"))["code"] == code


def test_lan_prints_the_address_for_phones_and_its_qr_code(tmp_path, second_loopback):
    with Server(tmp_path, "--lan", "--lan-address", WIFI) as server:
        ok(server.client.get(f"http://{WIFI}:{server.port}/api/health"))
        assert f"join at http://{WIFI}:{server.port}\n█" in server.output()

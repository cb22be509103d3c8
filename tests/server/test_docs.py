"""What docs/http.md and docs/hosting.md tell people to type, run as it is written."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.postgres import free_port
from tests.server.people import refused
from tests.servers import PATIENCE, Server, wait_for

DOCS = Path(__file__).parents[2] / "docs"
NAME = "games.example.org"


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_example_plays_a_whole_game(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    exec(block("http.md", "python").replace("8642", str(server.port)), {})
    assert len(json.loads(capsys.readouterr().out)) == 3


@contextmanager
def nginx(folder, port, upstream):
    """Yields a TLS context that trusts it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("NGINX OR OPENSSL IS NOT INSTALLED, so the documented proxy is untested")
    certificate = (
        f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME}"
        " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    site = block("hosting.md", "nginx").replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    site = site.replace(":8642", f":{upstream}").replace("listen 443", f"listen 127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {site} }}"
    )

    def listening():
        assert process.poll() is None, "nginx refused the configuration"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(listening)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


def test_a_guest_plays_through_the_documented_nginx_with_the_units_settings(tmp_path):
    unit = dict(re.findall(r"Environment=(\w+)=(\S+)", block("hosting.md", "ini")))
    public, port = unit["FISHTABLE_PUBLIC_URL"], free_port()
    with (
        Server(tmp_path, env=unit, rate_limit=True) as server,
        nginx(tmp_path, port, server.port) as tls,
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers={"Host": NAME, "Origin": public},
            verify=tls,
            trust_env=False,
            timeout=PATIENCE,
        ) as guest,
    ):
        assert "<html" in guest.get("/").text
        table = {"game": "go-fish", "players": 2, "name": "Gran"}
        code = guest.post("/api/tables", json=table).json()["code"]
        invite = server.client.get(f"/internal/invite/{code}").json()
        assert [link["url"] for link in invite["links"]] == [f"{public}/t/{code}"]
        refused(guest.post("/internal/lan"), 403)

        url = f"wss://127.0.0.1:{port}/api/tables/{code}/events"
        with connect(url, ssl=tls, origin=public, proxy=None) as watching:
            watching.send('{"token": null}')
            assert len(json.loads(watching.recv(PATIENCE))["seats"]) == 1
            guest.post(f"/api/tables/{code}/join", json={"name": "Ben"})
            assert len(json.loads(watching.recv(PATIENCE))["seats"]) == 2

        # Through a trusted proxy, one guest's wrong codes are not held against another.
        def guess(address):
            return server.client.get("/api/tables/A", headers={"X-Forwarded-For": address})

        wait_for(lambda: guess("192.0.2.1").status_code == 429, pause=0)
        refused(guess("192.0.2.2"), 404)

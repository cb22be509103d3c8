import mimetypes

import pytest
from starlette.requests import Request

from fishtable.server import pages
from tests.server.people import refused

SCRIPT = next(pages.WEB.rglob("*.js")).relative_to(pages.WEB).as_posix()


@pytest.mark.parametrize(
    "path",
    ["/", "/join", "/history", "/pad", "/pad/K", "/t/K", "/tv", "/tv/K", "/review/K", "/help"],
)
def test_every_address_of_the_pages_gets_the_one_html_file(server, path):
    page = server.client.get(path)
    assert (page.status_code, page.content) == (200, (pages.WEB / "index.html").read_bytes())


def test_a_wrong_address_is_never_a_blank_page(server):
    page = server.client.get("/tables")
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")


def test_a_file_is_compressed_and_revalidated(server):
    first = server.client.get("/static/index.html")
    assert (first.headers["content-encoding"], first.headers["cache-control"]) == (
        "gzip",
        "no-cache",
    )
    again = server.client.get(
        "/static/index.html", headers={"If-None-Match": first.headers["etag"]}
    )
    assert (again.status_code, again.content) == (304, b"")


def test_scripts_are_javascript_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    script = pages.static_file(Request({"type": "http", "headers": []}), SCRIPT)
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"


def test_every_file_of_the_pages_can_be_fetched(server):
    for path in pages.WEB.rglob("*.*"):
        if not path.name.endswith(".d.ts"):
            name = path.relative_to(pages.WEB).as_posix()
            assert server.client.head(f"/static/{name}").status_code == 200, name


@pytest.mark.parametrize(
    "name", ["%2e%2e/%2e%2e/%2e%2e/package.json", "..%5cerrors.py", "js", "a%00.js"]
)
def test_nothing_outside_the_pages_is_served(server, name):
    refused(server.client.get(f"/static/{name}"), 404)

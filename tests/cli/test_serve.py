import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from fishtable.server.welcome import has_display
from tests.server.people import deal
from tests.servers import PATIENCE, Server


def refusal(*arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-m", "fishtable", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        env={**os.environ, **variables},
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve")) as server:
        yield server


def test_a_port_in_use_gets_one_plain_message(server, tmp_path):
    message = refusal(FISHTABLE_PORT=str(server.port), FISHTABLE_DB=str(tmp_path / "other.db"))
    assert f"Port {server.port} is in use" in message


def test_a_second_server_on_one_sqlite_file_is_refused(server):
    assert "another Fishtable server" in refusal("serve", "--port", 0, "--db", server.db)


def test_a_database_that_cannot_be_written_gets_one_plain_message(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the database" in refusal("--port", 0, "--db", tmp_path / "file" / "a.db")


def test_with_no_display_no_browser_is_opened(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("DISPLAY", raising=False)
    assert not has_display()
    monkeypatch.setenv("DISPLAY", ":0")
    assert has_display()


def test_a_backup_of_a_live_database_is_one_file_that_a_server_resumes_from(server, tmp_path):
    ana, _ = deal(server)
    state = ana.take_turn()
    backup = [sys.executable, "-m", "fishtable", "backup", tmp_path, "--db", server.db]
    subprocess.run(backup, check=True, capture_output=True)
    [copy] = tmp_path.iterdir()
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert "exists already" in refusal("backup", copy, "--db", server.db)
    with Server(tmp_path, db=copy) as restored:
        assert ana.but(server=restored).state() == state

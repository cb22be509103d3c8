import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server"), "--access-log") as server:
        yield server
        assert "Traceback" not in server.output()

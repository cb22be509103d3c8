import re
import signal

import pytest

from tests.server.people import deal
from tests.servers import Server, wait_for

COUNT_GARBAGE = """
import gc, signal
gc.disable()
signal.signal(signal.SIGUSR1, lambda *_: print(f"garbage: {gc.collect()}.", flush=True))
"""


@pytest.mark.skipif(not hasattr(signal, "SIGUSR1"), reason="THIS SYSTEM HAS NO SIGUSR1")
def test_a_closed_socket_is_freed_without_waiting_for_the_collector(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(COUNT_GARBAGE)

    def garbage():
        seen = len(server.output())
        server.process.send_signal(signal.SIGUSR1)
        return int(wait_for(lambda: re.search(r"garbage: (\d+)\.", server.output()[seen:]))[1])

    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path)}) as server:
        ana, _ = deal(server)
        garbage()
        for _ in range(40):
            with ana.socket() as socket:
                socket.next()
        assert garbage() < 40

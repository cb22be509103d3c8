import subprocess
import sys

import pytest

from fishtable.cli.main import main

WITHOUT_EXTRAS = """
import importlib, sys
sys.modules.update(dict.fromkeys(["pettingzoo", "gymnasium", "pyspiel"]))
import fishtable.envs.batch
for module in ["sushi_go_v0", "go_fish_v0", "sushi_go_party_v0", "solo", "openspiel"]:
    try:
        importlib.import_module(f"fishtable.envs.{module}")
    except ImportError as error:
        print(str(error).partition("run: ")[2])
"""


def test_a_missing_extra_says_what_to_install_and_a_batch_needs_none():
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_EXTRAS], text=True)
    extras = ["pettingzoo", "pettingzoo", "pettingzoo", "gymnasium", "openspiel"]
    assert printed.splitlines() == [f'pip install ".[{extra}]"' for extra in extras]


@pytest.mark.parametrize(
    ("command", "library", "extra"),
    [
        ("arena go-fish easy easy --plot wins.png", "matplotlib", "plot"),
        ("arena go-fish easy easy --scheduler 127.0.0.1:1", "distributed", "dask"),
    ],
)
def test_a_command_that_lacks_an_extra_says_the_same(command, library, extra, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.setattr(sys, "argv", ["fishtable", *command.split()])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert capsys.readouterr().err.endswith(f'run: pip install ".[{extra}]"\n')

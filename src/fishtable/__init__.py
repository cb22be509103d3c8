"""Sushi Go and Go Fish: the rules, bots that play them, and a table in the browser."""

from fishtable import _build

_build.never_load_a_stale_build()

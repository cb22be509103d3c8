"""Alembic's scripts. Add one to versions/ for each change to `storage.schema`."""

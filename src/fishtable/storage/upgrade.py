"""Brings a database up to this version's schema, or refuses it untouched."""

from collections.abc import Callable
from pathlib import Path

import sqlalchemy as sa

from fishtable.storage.errors import DatabaseError

MIGRATIONS = Path(__file__).with_name("migrations")


def revision_of(connection: sa.Connection) -> str | None:
    """The database's revision, or None if it is empty. Raises if it is not ours to open."""
    tables = set(sa.inspect(connection).get_table_names())
    if "alembic_version" not in tables:
        if tables:
            raise DatabaseError("it holds another program's tables. Choose an empty database")
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if revision not in revisions():
        raise DatabaseError(
            "it was written by a newer version of Fishtable, and has been left as it is. "
            "Upgrade Fishtable, or restore a backup"
        )
    return revision


def revisions() -> list[str]:
    # Read from the file names, since importing Alembic would slow every start.
    return sorted(script.name[:4] for script in MIGRATIONS.glob("versions/[0-9]*.py"))


def upgrade(connection: sa.Connection, back_up: Callable[[str], object] | None = None) -> None:
    """Runs the missing migrations in the caller's transaction, after `back_up(old revision)`."""
    revision = revision_of(connection)
    if revision == revisions()[-1]:
        return
    if revision and back_up:
        back_up(revision)

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")

"""Which version of the schema a database has, and moving it to another."""

from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from cardnight.tables.errors import Unusable


def version_of(
    connection: Connection, what: str = "The database", advice: str = "upgrade to open it"
) -> str | None:
    """The schema's version, or None if Card Night has never used the database. Refuses a newer one."""
    version = MigrationContext.configure(connection).get_current_revision()
    if version not in (None, *_versions()):
        raise Unusable(f"{what} is from a newer version of Card Night; {advice}.")
    return version


def latest_version() -> str:
    return _versions()[0]


def migrate(connection: Connection, to: str = "head") -> None:
    command.upgrade(_config(connection), to)


@cache
def _versions() -> list[str]:
    return [script.revision for script in ScriptDirectory.from_config(_config(None)).walk_revisions()]


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "cardnight.tables.store:migrations")
    return config

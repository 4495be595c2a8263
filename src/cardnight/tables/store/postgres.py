"""PostgreSQL, which several servers share. Each holds its tables by advisory locks.

The locks belong to the very connection that does the writing. So a server that has lost them, because it
was cut off or frozen, has also lost its only way to write to those tables.
"""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from typing import Any, TypeVar

from sqlalchemy import URL, BigInteger, Connection, Engine, create_engine, event, func, literal, select, text

from cardnight.engine.words.languages import template
from cardnight.tables.errors import StorageTrouble, Unusable
from cardnight.tables.store.changes import Change
from cardnight.tables.store.database import Database

T = TypeVar("T")

#: Locks named by two numbers, which cannot clash with the tables' locks, named by one.
_SERVING = (0xCA2D, 1)
_ONE_AT_A_TIME = (0xCA2D, 2)
_CHANNEL = "cardnight_table_wanted"
_HAND_OVER_WITHIN = 3.0
_ASK_EVERY = 0.1
_NOT_OPENED = template("That table could not be opened: {cause}. Try again in a moment.")
_UNLESS_THE_URL_SAYS = {"connect_timeout": "3", "tcp_user_timeout": "8000", "application_name": "cardnight"}
#: A server that has been silent for this long loses its connection, and so its tables.
_LONGEST_SILENCE = "15s"
_HELD_LOCKS = text(
    "SELECT classid::bigint << 32 | objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


def shared_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_UNLESS_THE_URL_SAYS, **url.query})
    try:
        # What is read in several statements must be of one moment.
        engine = create_engine(
            url, hide_parameters=True, pool_pre_ping=True, isolation_level="REPEATABLE READ"
        )
    except ImportError:
        raise Unusable("PostgreSQL needs psycopg: install Card Night with its `postgres` extra.") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute("SET lock_timeout = '2s'")
        connection.commit()

    return engine


def for_writing(connection: Connection) -> Connection:
    """Sets READ COMMITTED, so that after waiting for a lock a writer sees what its last holder wrote."""
    return connection.execution_options(isolation_level="READ COMMITTED")


def wait_for_turn(connection: Connection) -> None:
    """Takes the write lock, so that two servers that start together do not both change the schema."""
    connection.execute(text("SET LOCAL lock_timeout = 0"))
    connection.execute(select(func.pg_advisory_xact_lock(*_ONE_AT_A_TIME)))


def keep_servers_out(why: str, connection: Connection) -> None:
    """Refuses if any server is running, and stops one from starting until the end of the transaction."""
    if not connection.scalar(select(func.pg_try_advisory_xact_lock(*_SERVING))):
        raise Unusable(f"A Card Night server is using this database; stop them all {why}.")


class SharedDatabase(Database):
    is_shared = True

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        #: Both are changed only by the writer's thread.
        self._held: set[str] = set()
        self._wanted: set[str] = set()
        self._backend = 0

    async def write(self, work: Callable[[Connection], T]) -> T:
        def in_turn(connection: Connection) -> T:
            connection.execute(select(func.pg_advisory_xact_lock(*_ONE_AT_A_TIME)))
            return work(connection)

        return await super().write(in_turn)

    async def claim(self, table_id: str, insist: bool) -> bool:
        until = time.monotonic() + _HAND_OVER_WITHIN
        while not await self._on_writer(partial(self._lock, table_id, insist), _NOT_OPENED):
            if not insist or time.monotonic() > until:
                return False
            await asyncio.sleep(_ASK_EVERY)
        return True

    async def release(self, table_id: str) -> None:
        with suppress(StorageTrouble):  # whoever wants it will ask
            await self._on_writer(partial(self._unlock, table_id))

    async def to_give_up(self, table_ids: Collection[str]) -> set[str]:
        wanted: set[str] = set()
        with suppress(StorageTrouble):
            wanted = await self._on_writer(self._listen)
        return wanted | {table_id for table_id in table_ids if table_id not in self._held}

    async def unclaimed(self, table_ids: list[str]) -> list[str]:
        held = await self.read(lambda connection: set(connection.scalars(_HELD_LOCKS))) if table_ids else ()
        return [table_id for table_id in table_ids if table_id in self._held or _key(table_id) not in held]

    def _lock(self, table_id: str, insist: bool, connection: Connection) -> bool:
        if table_id in self._held:
            return True
        if connection.scalar(select(func.pg_try_advisory_lock(literal(_key(table_id), BigInteger)))):
            self._held.add(table_id)
        elif insist:
            connection.execute(select(func.pg_notify(_CHANNEL, table_id)))
        return table_id in self._held

    def _unlock(self, table_id: str, connection: Connection) -> None:
        if table_id in self._held:
            self._held.remove(table_id)
            self._wanted.discard(table_id)
            connection.execute(select(func.pg_advisory_unlock(literal(_key(table_id), BigInteger))))

    def _listen(self, connection: Connection) -> set[str]:
        """The tables that others have asked for. The query keeps the session alive and collects NOTIFYs."""
        connection.execute(select(1))
        wanted, self._wanted = self._wanted, set()
        return wanted

    def _hear(self, notice: Any) -> None:
        asker, table_id = notice.pid, notice.payload
        if table_id in self._held and asker != self._backend:
            self._wanted.add(table_id)

    def _save(self, changes: Sequence[Change], connection: Connection) -> None:
        if not all(change.table_id in self._held for change in changes):
            raise ConnectionError("the lock on a table was lost with the connection")
        super()._save(changes, connection)

    def _connect(self) -> Connection:
        connection = super()._connect()
        try:
            driver: Any = for_writing(connection).connection.driver_connection
            driver.add_notify_handler(self._hear)
            self._backend = driver.info.backend_pid
            with connection.begin():
                connection.execute(select(func.pg_advisory_lock_shared(*_SERVING)))
                connection.execute(text(f"LISTEN {_CHANNEL}"))
                for limit in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
                    connection.execute(select(func.set_config(limit, _LONGEST_SILENCE, False)))
        except Exception:
            self._disconnect()
            raise
        return connection

    def _disconnect(self) -> None:
        self._held, self._wanted = set(), set()
        super()._disconnect()


def _key(table_id: str) -> int:
    return int.from_bytes(blake2b(table_id.encode(), digest_size=8).digest(), signed=True)

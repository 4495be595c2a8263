"""All of a server's tables. Each is loaded from the database when it is first asked for."""

import asyncio
import logging
from functools import partial

from sqlalchemy import Engine

from cardnight.tables import people, seating, storage
from cardnight.tables.database import Database
from cardnight.tables.errors import NoSuchTable, StorageTrouble
from cardnight.tables.names import person_name
from cardnight.tables.pacing import Timing
from cardnight.tables.people import Listing, Person
from cardnight.tables.state import TableState
from cardnight.tables.table import Table
from cardnight.tables.tokens import is_id, new_secret

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, engine: Engine, timing: Timing | None = None) -> None:
        self.database = Database(engine)
        self.timing = timing or Timing()
        self._tables: dict[str, Table] = {}

    async def open(self, state: TableState) -> Table:
        await self.database.write(partial(storage.save_new, state=state))
        return self._admit(storage.StoredTable(state, set()))

    async def table(self, table_id: str) -> Table:
        if table_id in self._tables:
            return self._tables[table_id]
        if not is_id(table_id):
            raise NoSuchTable
        try:
            return self._admit(await self.database.read(partial(storage.load_table, table_id=table_id)))
        except ValueError as error:
            log.error("A table could not be loaded: %s", error)
            raise StorageTrouble("This table could not be loaded; the server's log says why.") from None

    async def seat(
        self, table: Table, name: str, person_secret: str, as_host: bool = False
    ) -> tuple[int, str]:
        """Give someone the first empty seat. Returns its number and its token."""
        person = await self.remember(person_secret, name)
        token = new_secret()
        state = await table.change(
            partial(seating.sit, name=name, person_id=person.id, token=token, as_host=as_host)
        )
        return state.seat_with_token(token), token

    async def remember(self, secret: str, name: str) -> Person:
        return await self.database.write(
            partial(people.remember_person, secret=secret, name=person_name(name))
        )

    async def person(self, secret: str | None) -> Person | None:
        return (
            None if secret is None else await self.database.read(partial(people.find_person, secret=secret))
        )

    async def tables_of(self, person: Person) -> list[Listing]:
        return await self.database.read(partial(people.unfinished_tables, person_id=person.id))

    async def close(self) -> None:
        await asyncio.gather(*[table.close() for table in self._tables.values()])
        await self.database.close()

    def _admit(self, stored: storage.StoredTable) -> Table:
        """Of two loads at once the first to finish stands, so that a table is never in memory twice."""
        if stored.state.id not in self._tables:
            self._tables[stored.state.id] = Table(stored, self.database, self.timing)
        return self._tables[stored.state.id]

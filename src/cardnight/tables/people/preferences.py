"""What each person chose last time, so that they need not choose it again."""

from sqlalchemy import Connection, delete, insert, select

from cardnight.engine.info import GameInfo
from cardnight.tables.store.schema import habits

BOT_LEVEL = "level"


def deal_kind(info: GameInfo) -> str:
    return f"deal at {info.id}"


def preferences_of(person_id: str | None, connection: Connection) -> dict[str, str]:
    rows = connection.execute(select(habits.c.name, habits.c.choice).where(habits.c.person_id == person_id))
    return {row.name: row.choice for row in rows}


def keep_preference(person_id: str, name: str, choice: str, connection: Connection) -> None:
    connection.execute(delete(habits).where(habits.c.person_id == person_id, habits.c.name == name))
    connection.execute(insert(habits), {"person_id": person_id, "name": name, "choice": choice})

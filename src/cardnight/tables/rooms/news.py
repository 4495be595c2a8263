"""What a room is told of changes to its members, so that none is made behind anyone's back."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from cardnight.engine.words.phrases import Phrase
from cardnight.tables.store.schema import room_news

_KEPT = 100


class News(NamedTuple):
    phrase: Phrase
    told_at: float


def tell(room_id: str, phrase: Phrase, connection: Connection) -> None:
    number = (connection.scalar(select(func.max(room_news.c.number)).filter_by(room_id=room_id)) or 0) + 1
    row = {"room_id": room_id, "number": number, "phrase": phrase, "told_at": time.time()}
    connection.execute(insert(room_news), row)
    connection.execute(
        delete(room_news).filter_by(room_id=room_id).where(room_news.c.number <= number - _KEPT)
    )


def news_in(room_id: str, connection: Connection) -> list[News]:
    """The latest first."""
    query = select(room_news.c.phrase, room_news.c.told_at).filter_by(room_id=room_id)
    return [News._make(row) for row in connection.execute(query.order_by(room_news.c.number.desc()))]

"""What a server does unasked: waking tables, putting them away, and clearing out abandoned ones."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from math import inf

from cardnight.tables.errors import StorageTrouble
from cardnight.tables.logs import rate_limited_logger, tag
from cardnight.tables.runtime.cache import TableCache
from cardnight.tables.runtime.uptime import Uptime
from cardnight.tables.store import abandoned
from cardnight.tables.store.database import Database

log = rate_limited_logger(__name__)

DAY = 24 * 60 * 60

_LISTEN_EVERY = 0.1
_LOOK_EVERY = 1.0
_TIDY_EVERY = 5.0
#: The first clear-out waits this long too, so a family who run the server yearly find last year's game.
_CLEAR_OUT_EVERY = 6 * 60 * 60
_REMOVED_AT_A_TIME = 100
_LONGEST_VISIT = 60 * 60


@dataclass(frozen=True)
class Retention:
    """How long tables are kept, in memory and in the database."""

    #: Seconds for which a table that nobody is using stays in memory.
    idle: float = 5 * 60
    #: Seconds for which an unfinished table is kept after its last move or visit; 0 for ever.
    abandoned: float = 180 * DAY
    #: Whether abandoned tables are removed even if a person has moved there. `--abandoned-days` sets it.
    removes_played: bool = False

    @property
    def visit_interval(self) -> float:
        """A table's `visited_at` is stored at most once in this many seconds."""
        return min(self.abandoned / 100 or inf, _LONGEST_VISIT)


async def run_chores(cache: TableCache, database: Database, retention: Retention, uptime: Uptime) -> None:
    """Runs the background chores until it is cancelled."""
    async with asyncio.TaskGroup() as chores:
        chores.create_task(uptime.keep_ticking())
        chores.create_task(_every(_LOOK_EVERY, cache.wake_due))
        put_away = partial(cache.put_away_idle, retention.idle)
        chores.create_task(_every(min(max(retention.idle / 10, _LISTEN_EVERY), _TIDY_EVERY), put_away))
        if database.is_shared:
            chores.create_task(_every(_LISTEN_EVERY, cache.give_up_unheld))
        if retention.abandoned:
            interval = min(max(retention.abandoned, _LOOK_EVERY), _CLEAR_OUT_EVERY)
            await asyncio.sleep(interval)
            await _every(interval, partial(clear_out, cache, database, retention))


async def clear_out(cache: TableCache, database: Database, retention: Retention) -> None:
    """Deletes abandoned tables, except any that a server has in memory."""
    condition = abandoned.is_abandoned(time.time() - retention.abandoned, retention.removes_played)
    found = await database.read(partial(abandoned.find, condition))
    for start in range(0, len(found), _REMOVED_AT_A_TIME):
        async with AsyncExitStack() as holding:
            some = found[start : start + _REMOVED_AT_A_TIME]
            ours = [
                each for each in some if await holding.enter_async_context(cache.locked_if_unloaded(each))
            ]
            removed = await database.write(partial(abandoned.remove, ours, condition))
        for table_id, game in removed.items():
            days = retention.abandoned / DAY
            log.warning(
                "The table %s, of %s, has been removed after %g days unopened.", tag(table_id), game, days
            )


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(StorageTrouble):  # the database has logged it
                await chore()
        except Exception:
            log.exception("A chore failed, and will be tried again.")
        await asyncio.sleep(seconds)

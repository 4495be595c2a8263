"""Finding a solitaire's deal: any, one that can be won, a gentle one, or today's."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from math import inf

from cardnight.analysis.deals import any_number, daily_deal, find_deal, read_deal_number, shuffle_of
from cardnight.analysis.odds import known_odds
from cardnight.engine.cards.randomness import stream
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.chance import Chance, read_script
from cardnight.engine.rules.options import Value
from cardnight.engine.words.phrases import Phrase
from cardnight.tables.errors import BadRequest, Busy, refusing_bad_values
from cardnight.tables.play.state import Deal, TableState
from cardnight.tables.thinking.workers import Workers

log = logging.getLogger(__name__)

KINDS = {
    "any": Phrase("A fair shuffle, as with real cards."),
    "winnable": Phrase("It can be won, though it may take luck."),
    "gentle": Phrase("Good play wins it: the hints do."),
}
#: Seconds to search for each kind, before falling back on the next best.
_SECONDS = {"gentle": 3.0, "winnable": 2.0}
_KINDS_TO_TRY = {"gentle": ("gentle", "winnable"), "winnable": ("winnable",), "any": ()}
_KILLED_AFTER = 20.0


def check_is_solitaire(info: GameInfo) -> None:
    if info.puzzle is None:
        raise BadRequest("That is for solitaires only, and {game:words} is not one.", game=info.name)


def kinds_of(info: GameInfo) -> dict[str, Phrase]:
    """The kinds of deal on offer. A game with no real choices has no "gentle": it would equal "winnable"."""
    odds = known_odds(info.id)
    if odds is not None and odds.is_exact:
        return {"any": KINDS["any"], "winnable": Phrase("It will come out.")}
    return KINDS


def chosen(typed: str) -> Deal:
    with refusing_bad_values():
        return Deal(read_deal_number(typed), "numbered")


def stacked_for(state: TableState, deal: Deal) -> TableState:
    """The table, which is yet to be dealt, with this deal's deck."""
    return replace(state, deal=deal, chance=Chance(None, read_script(shuffle_of(deal.number))))


class Dealer:
    def __init__(self, workers: Workers, seed: int | None) -> None:
        self._workers = workers
        self._seeds = None if seed is None else count(seed)
        #: By game: a day, and its deal.
        self._daily: dict[str, tuple[date, int]] = {}
        self._finding_daily = asyncio.Lock()

    async def deal(self, info: GameInfo, options: Mapping[str, Value], kind: str) -> Deal:
        """Finds a deal of this kind. If time runs out, it gives a lesser kind, with `wanted` set."""
        check_is_solitaire(info)
        if kind not in KINDS:
            raise BadRequest("A deal can be {kinds:or}, not {kind:quoted}.", kinds=list(KINDS), kind=kind)
        wanted = kind if kind in kinds_of(info) else "winnable"
        for each in _KINDS_TO_TRY[wanted]:
            # A seeded search must repeat, however slow the machine is.
            seconds = _SECONDS[each] if self._seeds is None else inf
            if number := await self._found(partial(find_deal, info.id, options, each, self._seed(), seconds)):
                return Deal(number, each, "" if each == wanted else wanted)
        return Deal(any_number(stream("any deal", self._seed())), "any", "" if wanted == "any" else wanted)

    async def daily(self, info: GameInfo) -> Deal:
        """Today's deal, by the server's calendar."""
        check_is_solitaire(info)
        today = date.today()
        async with self._finding_daily:
            day, number = self._daily.get(info.id, (None, 0))
            if day != today:
                number = await self._found(partial(daily_deal, info.id, today.isoformat())) or 0
                if not number:
                    raise Busy("Today's deal could not be found; try again in a moment.")
                self._daily[info.id] = today, number
        return Deal(number, "daily")

    async def _found(self, search: Callable[[], int | None]) -> int | None:
        try:
            return await self._workers.run(search, _KILLED_AFTER)
        except Busy:
            return None
        except Exception:
            log.exception("The search for a deal failed.")
            return None

    def _seed(self) -> int | None:
        return None if self._seeds is None else next(self._seeds)

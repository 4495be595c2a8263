"""Who may start a table, a room or a score pad, and how often."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Depends

from cardnight.tables.errors import NotAllowed
from cardnight.tables.people.people import has_been_invited
from cardnight.web.access.pass_phrase import FIELD, PhraseNeeded
from cardnight.web.access.sharing import came_by_sharing
from cardnight.web.context import Form, ThisVisit, Visit


async def is_stranger(visit: Visit) -> bool:
    """Whether they have only found a shared address. If there is a pass phrase, that decides instead."""
    if not came_by_sharing(visit.request) or visit.pass_phrase is not None:
        return False
    person_id = await visit.person_id()
    return person_id is None or not await visit.read(has_been_invited, person_id)


async def check_is_no_stranger(visit: Visit) -> None:
    if await is_stranger(visit):
        raise NotAllowed("Games here are by invitation; ask whoever runs this server for a link.")


async def check_may_start(visit: Visit, form: Mapping[str, str]) -> None:
    await check_is_no_stranger(visit)
    phrase, cookies = visit.pass_phrase, visit.cookies
    if phrase is not None:
        typed, stamp = form.get(FIELD), cookies.stamp_sent
        is_right = phrase.has_stamped(cookies.secret, stamp) if typed is None else phrase.is_given_by(typed)
        if typed is not None or stamp:
            visit.limiter.count_guess(visit.client, not is_right)
        if not is_right:
            raise PhraseNeeded(typed is not None, form)
        cookies.stamp = phrase.stamp_for(cookies.secret)
    visit.count_table()


async def _starting_form(form: Form, visit: ThisVisit) -> dict[str, str]:
    await check_may_start(visit, form)
    return form


#: A form that starts a table, a room or a score pad, and has passed `check_may_start`.
StartingForm = Annotated[dict[str, str], Depends(_starting_form)]

"""The named sets of house rules that a room keeps, and the rules that it chose last for each game."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value
from cardnight.engine.words.phrases import Phrase
from cardnight.games.catalogue import find_game
from cardnight.rule_sets import RuleSet
from cardnight.tables.errors import BadRequest, NotFound
from cardnight.tables.names import LONGEST_NAME, name_key, one_line
from cardnight.tables.store.schema import rooms, rule_sets, rules_used

#: Before a set's name, it makes the choice of that set rather than of a preset.
SAVED = "saved:"
#: The choice of the default rules.
USUAL = "usual"

_MOST_SETS = 30


class Kept(NamedTuple):
    """What saving some rules did, with the games by id."""

    name: str
    is_new: bool
    added: list[str]
    replaced: list[str]
    same: list[str]


def sets_in(room_id: str, connection: Connection) -> dict[str, RuleSet]:
    query = select(rule_sets.c.name, rule_sets.c.games).where(rule_sets.c.room_id == room_id).order_by("name")
    return {name: RuleSet(name, games) for name, games in connection.execute(query)}


def set_called(room_id: str, name: str, connection: Connection) -> RuleSet:
    sets = sets_in(room_id, connection)
    if name not in sets:
        raise NotFound("This room has no such set of rules. It may have been renamed or removed.")
    return sets[name]


def keep(room_id: str, rules: RuleSet, connection: Connection) -> Kept:
    """Saves the rules, merged into any set of the same name."""
    typed, sets = _tidy_name(rules.name), sets_in(room_id, connection)
    name = typed if typed in sets else _namesake(typed, sets) or typed
    if name not in sets and len(sets) >= _MOST_SETS:
        raise BadRequest("A room keeps up to {most} sets of rules; remove one first.", most=_MOST_SETS)
    before = sets.get(name, RuleSet(name))
    kept = Kept(name, name not in sets, [], [], [])
    for info in map(find_game, rules.games):
        is_same = before.options_for(info) == rules.options_for(info)
        (kept.added if info.id not in before.games else kept.same if is_same else kept.replaced).append(
            info.id
        )
    _store(room_id, RuleSet(name, before.games | rules.games), connection)
    return kept


def rename(room_id: str, old: str, typed: str, connection: Connection) -> str:
    """The games that start from the set go on doing so."""
    name = _tidy_name(typed)
    if other := _namesake(name, [each for each in sets_in(room_id, connection) if each != old]):
        raise BadRequest("The room already has rules called {name:quoted}; choose another name.", name=other)
    connection.execute(update(rule_sets).filter_by(room_id=room_id, name=old).values(name=name))
    was, now = SAVED + old, SAVED + name
    connection.execute(update(rules_used).filter_by(room_id=room_id, choice=was).values(choice=now))
    connection.execute(update(rooms).filter_by(id=room_id, last_rules=was).values(last_rules=now))
    return name


def leave_out(room_id: str, name: str, game: str, connection: Connection) -> None:
    rules = set_called(room_id, name, connection)
    rules.games.pop(game, None)
    _store(room_id, rules, connection)
    connection.execute(delete(rules_used).filter_by(room_id=room_id, game=game, choice=SAVED + name))


def _tidy_name(typed: str) -> str:
    return one_line(typed, LONGEST_NAME, Phrase("Type a name for these rules."))


def _namesake(name: str, others: Iterable[str]) -> str | None:
    return next((other for other in others if name_key(other) == name_key(name)), None)


def _store(room_id: str, rules: RuleSet, connection: Connection) -> None:
    remove(room_id, rules.name, connection)
    connection.execute(insert(rule_sets), {"room_id": room_id, "name": rules.name, "games": rules.games})


def remove(room_id: str, name: str, connection: Connection) -> None:
    connection.execute(delete(rule_sets).where(rule_sets.c.room_id == room_id, rule_sets.c.name == name))


def note_used(room_id: str, game: str, choice: str, connection: Connection) -> None:
    connection.execute(delete(rules_used).filter_by(room_id=room_id, game=game))
    connection.execute(insert(rules_used), {"room_id": room_id, "game": game, "choice": choice})


def likeliest_choices(room_id: str, info: GameInfo, connection: Connection) -> list[str]:
    """Presets to start from, best first: the last used for this game, then saved sets, most used first."""
    query = select(rules_used.c.game, rules_used.c.choice).where(rules_used.c.room_id == room_id)
    used = {row.game: row.choice for row in connection.execute(query)}
    uses, sets = Counter(used.values()), sets_in(room_id, connection)
    covering = [SAVED + name for name, rules in sets.items() if info.id in rules.games]
    # Version 0.2 and earlier stored a single choice for all of a room's games.
    for_all = connection.scalar(select(rooms.c.last_rules).where(rooms.c.id == room_id)) or ""
    return [
        used.get(info.id, ""),
        for_all if for_all in (*info.presets, *covering) else "",
        *sorted(covering, key=lambda choice: -uses[choice]),
    ]


def usual_options(room_id: str, info: GameInfo, connection: Connection) -> dict[str, Value]:
    """The rules by which the room would play the game if nobody chose any."""
    saved = {
        SAVED + name: rules.games.get(info.id, {}) for name, rules in sets_in(room_id, connection).items()
    }
    offered = {USUAL: {}, **info.presets, **saved}
    choices = [*likeliest_choices(room_id, info, connection), USUAL]
    return info.chosen_options(next(offered[choice] for choice in choices if choice in offered))

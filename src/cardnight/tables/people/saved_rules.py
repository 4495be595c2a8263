"""The named sets of house rules that a room keeps, and the rules that it chose last for each game."""

from sqlalchemy import Connection, delete, insert, select

from cardnight.engine.words.phrases import Phrase
from cardnight.rule_sets import RuleSet
from cardnight.tables.errors import BadRequest
from cardnight.tables.names import LONGEST_NAME, name_key, one_line
from cardnight.tables.store.schema import rooms, rule_sets, rules_used

_MOST_SETS = 30


def sets_in(room_id: str, connection: Connection) -> dict[str, RuleSet]:
    query = select(rule_sets.c.name, rule_sets.c.games).where(rule_sets.c.room_id == room_id).order_by("name")
    return {name: RuleSet(name, games) for name, games in connection.execute(query)}


def keep(room_id: str, rules: RuleSet, connection: Connection) -> str:
    """Saves the rules, merged into any set of the same name. Returns the name that they are saved under."""
    typed, kept = (
        one_line(rules.name, LONGEST_NAME, Phrase("Type a name for these rules.")),
        sets_in(room_id, connection),
    )
    name = (
        typed if typed in kept else next((each for each in kept if name_key(each) == name_key(typed)), typed)
    )
    if name not in kept and len(kept) >= _MOST_SETS:
        raise BadRequest("A room keeps up to {most} sets of rules; remove one first.", most=_MOST_SETS)
    remove(room_id, name, connection)
    games = (kept[name].games if name in kept else {}) | rules.games
    connection.execute(insert(rule_sets), {"room_id": room_id, "name": name, "games": games})
    return name


def remove(room_id: str, name: str, connection: Connection) -> None:
    connection.execute(delete(rule_sets).where(rule_sets.c.room_id == room_id, rule_sets.c.name == name))


def note_used(room_id: str, game: str, choice: str, connection: Connection) -> None:
    connection.execute(delete(rules_used).filter_by(room_id=room_id, game=game))
    connection.execute(insert(rules_used), {"room_id": room_id, "game": game, "choice": choice})


def choices_in(room_id: str, connection: Connection) -> dict[str, str]:
    """The preset or saved set that the room used last, by game id."""
    query = select(rules_used.c.game, rules_used.c.choice).where(rules_used.c.room_id == room_id)
    return {row.game: row.choice for row in connection.execute(query)}


def choice_for_all_games(room_id: str, connection: Connection) -> str:
    """The single choice that version 0.2 and earlier stored for all of a room's games, or ""."""
    return connection.scalar(select(rooms.c.last_rules).where(rooms.c.id == room_id)) or ""

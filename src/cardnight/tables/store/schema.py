"""The database's tables. Any change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)

from cardnight.engine.words.phrases import Phrase, as_phrase
from cardnight.engine.words.plain_data import words_from_plain, words_to_plain

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


class _StoredPhrase(TypeDecorator[Phrase]):
    impl = JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Phrase | None, dialect: Dialect) -> object:
        return words_to_plain(value)

    def process_result_value(self, value: object, dialect: Dialect) -> Phrase | None:
        return None if value is None else as_phrase(words_from_plain(value))


def _id() -> Column[str]:
    return Column("id", String(16), primary_key=True)


def _part_of(parent: str, name: str) -> Column[str]:
    return Column(name, ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=True)


people = Table(
    "people",
    metadata,
    _id(),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("picture", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # Set once this person is merged into another. The row stays so that its secret still works.
    Column("merged_into", String(16)),
)

habits = Table(
    "habits",
    metadata,
    _part_of("people", "person_id"),
    Column("name", Text, primary_key=True),
    Column("choice", Text, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    _id(),
    Column("name", Text, nullable=False),
    # Written only by version 0.2 and earlier. `rules_used` now has a choice for each game.
    Column("last_rules", Text, nullable=False, server_default=""),
    Column("created_at", Double, nullable=False),
    Column("video_link", Text, nullable=False, server_default=""),
)

room_news = Table(
    "room_news",
    metadata,
    _part_of("rooms", "room_id"),
    Column("number", Integer, primary_key=True),
    Column("phrase", _StoredPhrase, nullable=False),
    Column("told_at", Double, nullable=False),
)

rule_sets = Table(
    "rule_sets",
    metadata,
    _part_of("rooms", "room_id"),
    Column("name", Text, primary_key=True),
    Column("games", JSON, nullable=False),
)

rules_used = Table(
    "rules_used",
    metadata,
    _part_of("rooms", "room_id"),
    Column("game", Text, primary_key=True),
    Column("choice", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    _part_of("rooms", "room_id"),
    _part_of("people", "person_id"),
    Column("joined_at", Double, nullable=False),
    Column("name", Text, nullable=False, server_default=""),
    Column("picture", Text, nullable=False, server_default=""),
    Column("seen_at", Double, nullable=False, server_default="0"),
    # The row stays, so that the room's results keep the name.
    Column("has_left", Boolean, nullable=False, server_default=false()),
    Index(None, "person_id"),
)

tables = Table(
    "tables",
    metadata,
    _id(),
    Column("watch_id", String(16), nullable=False, unique=True),
    Column("game", Text, nullable=False),
    # The game's record, less its steps.
    Column("setup", JSON, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("host_token_hash", String(64), nullable=False),
    Column("host_seat", Integer),
    Column("room_id", ForeignKey("rooms.id", ondelete="SET NULL")),
    Column("rematch_id", String(16)),
    Column("is_over", Boolean, nullable=False),
    # When something is next due to happen by itself. Such a table is woken when the server starts.
    Column("deadline", Double, index=True),
    Column("created_at", Double, nullable=False),
    Column("moved_at", Double, nullable=False),
    Column("is_cancelled", Boolean, nullable=False, server_default=false()),
    Column("visited_at", Double, nullable=False, server_default="0"),
    Index(None, "room_id", "is_over", "moved_at"),
)

seats = Table(
    "seats",
    metadata,
    _part_of("tables", "table_id"),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("picture", Text, nullable=False),
    Column("bot", Text),
    Column("person_id", ForeignKey("people.id")),
    Column("holder_id", ForeignKey("people.id")),
    Column("token_hash", String(64)),
    Column("has_resigned", Boolean, nullable=False),
    Column("head_start", Double, nullable=False),
    Column("results_read", Integer, nullable=False),
    Column("declined", Text, nullable=False),
    Column("declines_until_turn", Boolean, nullable=False),
    # These three follow from the moves. They are here so that a list of tables need replay none.
    Column("is_waited_on", Boolean, nullable=False),
    Column("has_won", Boolean, nullable=False),
    Column("final_score", Integer),
    # It is here so that a person's latest games can be found without reading all that they have played.
    Column("ended_at", Double),
    # Only for a game by turns.
    Column("has_unread_end", Boolean, nullable=False, server_default=false()),
    Index(None, "holder_id", "ended_at"),
    Index(None, "person_id", "final_score"),
    Index(None, "holder_id", "final_score"),
)

deals = Table(
    "deals",
    metadata,
    _part_of("tables", "table_id"),
    Column("person_id", ForeignKey("people.id")),
    # The options that differ from the default, in words. Wins are counted apart for each set.
    Column("rules", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("wanted", Text, nullable=False),
    Column("has_peeked", Boolean, nullable=False),
    Column("has_undone", Boolean, nullable=False),
    Column("is_begun", Boolean, nullable=False),
    # Once this is set the row never changes, so that an undo or a peek afterwards cannot spoil the win.
    Column("won_at", Double),
    Index(None, "person_id", "number"),
)

moves = Table(
    "moves",
    metadata,
    _part_of("tables", "table_id"),
    Column("number", Integer, primary_key=True),
    Column("steps", JSON, nullable=False),
    Column("seat", Integer),
    Column("command_id", Text),
    Column("undoes", Integer, nullable=False),
    UniqueConstraint("table_id", "seat", "command_id"),
)

remarks = Table(
    "remarks",
    metadata,
    _part_of("tables", "table_id"),
    Column("number", Integer, primary_key=True),
    Column("speaker", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("phrase", _StoredPhrase),
)

reviews = Table(
    "reviews",
    metadata,
    _part_of("tables", "table_id"),
    Column("seat", Integer, primary_key=True),
    # JSON, which only a worker reads.
    Column("findings", Text, nullable=False),
)

pads = Table(
    "pads",
    metadata,
    _id(),
    Column("game", Text, nullable=False),
    Column("setup", JSON, nullable=False),
    Column("hands", JSON, nullable=False),
    # The last few changes, so that they can be undone.
    Column("changes", JSON, nullable=False, server_default="[]"),
    Column("version", Integer, nullable=False),
    Column("room_id", ForeignKey("rooms.id", ondelete="SET NULL")),
    Column("keeper_id", ForeignKey("people.id"), index=True),
    Column("is_over", Boolean, nullable=False),
    Column("is_removed", Boolean, nullable=False, server_default=false()),
    Column("moved_at", Double, nullable=False),
    Index(None, "room_id", "is_over", "moved_at"),
)

pad_players = Table(
    "pad_players",
    metadata,
    _part_of("pads", "pad_id"),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("person_id", ForeignKey("people.id")),
    Column("has_won", Boolean, nullable=False),
    Column("final_score", Integer),
)

evenings = Table(
    "evenings",
    metadata,
    _id(),
    Column("watch_id", String(16), nullable=False, unique=True),
    Column("room_id", ForeignKey("rooms.id", ondelete="SET NULL"), index=True),
    Column("host_number", Integer, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("ends_at", Double),
    Column("ended_at", Double),
)

attendees = Table(
    "attendees",
    metadata,
    _part_of("evenings", "evening_id"),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("picture", Text, nullable=False),
    Column("person_id", ForeignKey("people.id")),
    Column("holder_id", ForeignKey("people.id"), index=True),
    Column("part", Text, nullable=False),
    Column("vote", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
)

fixtures = Table(
    "fixtures",
    metadata,
    _part_of("evenings", "evening_id"),
    Column("number", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    # Each has one of these two.
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), unique=True),
    Column("pad_id", ForeignKey("pads.id", ondelete="CASCADE"), unique=True),
    Column("players", JSON, nullable=False),
    Column("is_counted", Boolean, nullable=False),
)

returns = Table(
    "returns",
    metadata,
    _part_of("people", "asker_id"),
    Column("person_id", ForeignKey("people.id"), nullable=False),
    # Each has one of these two.
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), index=True),
    Column("evening_id", ForeignKey("evenings.id", ondelete="CASCADE"), index=True),
    Column("asked_at", Double, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("person_id", ForeignKey("people.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("keys", JSON, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

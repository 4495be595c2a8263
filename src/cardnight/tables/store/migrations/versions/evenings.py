"""Adds card nights, members' names by room, rooms' news and calls, and when each seat's game ended."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"

_people = sa.table("people", sa.column("id"), sa.column("name"), sa.column("picture"))
_members = sa.table("members", sa.column("person_id"), sa.column("name"), sa.column("picture"))
_seats = sa.table("seats", sa.column("table_id"), sa.column("ended_at"))
_tables = sa.table(
    "tables",
    sa.column("id"),
    sa.column("is_over", sa.Boolean),
    sa.column("moved_at"),
)


def upgrade() -> None:
    _name_members()
    _date_finished_games()
    op.add_column("rooms", sa.Column("video_link", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "room_news",
        _refers("room_id", "rooms", "CASCADE", primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("phrase", sa.JSON(), nullable=False),
        sa.Column("told_at", sa.Double(), nullable=False),
    )
    _add_evenings()
    op.create_table(
        "returns",
        _refers("asker_id", "people", "CASCADE", primary_key=True),
        _refers("person_id", "people", nullable=False),
        _refers("room_id", "rooms", "CASCADE", index=True),
        _refers("evening_id", "evenings", "CASCADE", index=True),
        sa.Column("asked_at", sa.Double(), nullable=False),
    )


def _name_members() -> None:
    for name in ("name", "picture"):
        op.add_column("members", sa.Column(name, sa.Text(), nullable=False, server_default=""))
        theirs = sa.select(_people.c[name]).where(_people.c.id == _members.c.person_id)
        op.execute(sa.update(_members).values({name: theirs.scalar_subquery()}))
    op.add_column("members", sa.Column("seen_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column("members", sa.Column("has_left", sa.Boolean(), nullable=False, server_default=sa.false()))


def _date_finished_games() -> None:
    op.add_column("seats", sa.Column("ended_at", sa.Double()))
    op.add_column(
        "seats", sa.Column("has_unread_end", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    ended = sa.select(_tables.c.moved_at).where(_tables.c.id == _seats.c.table_id, _tables.c.is_over)
    op.execute(sa.update(_seats).where(ended.exists()).values(ended_at=ended.scalar_subquery()))
    op.create_index(op.f("ix_seats_holder_id_ended_at"), "seats", ["holder_id", "ended_at"])


def _add_evenings() -> None:
    op.create_table(
        "evenings",
        sa.Column("id", sa.String(length=16), primary_key=True),
        sa.Column("watch_id", sa.String(length=16), nullable=False, unique=True),
        _refers("room_id", "rooms", "SET NULL", index=True),
        sa.Column("host_number", sa.Integer(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("ends_at", sa.Double()),
        sa.Column("ended_at", sa.Double()),
    )
    op.create_table(
        "attendees",
        _refers("evening_id", "evenings", "CASCADE", primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=False),
        _refers("person_id", "people"),
        _refers("holder_id", "people", index=True),
        sa.Column("part", sa.Text(), nullable=False),
        sa.Column("vote", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "fixtures",
        _refers("evening_id", "evenings", "CASCADE", primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("round", sa.Integer(), nullable=False),
        _refers("table_id", "tables", "CASCADE", unique=True),
        _refers("pad_id", "pads", "CASCADE", unique=True),
        sa.Column("players", sa.JSON(), nullable=False),
        sa.Column("is_counted", sa.Boolean(), nullable=False),
    )


def _refers(name: str, parent: str, on_delete: str | None = None, **more: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(length=16), sa.ForeignKey(f"{parent}.id", ondelete=on_delete), **more)

"""Adds seats' holders, tables' last visits, cancelled tables, removed pads and merged people."""

import time

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

_tables = sa.table(
    "tables",
    sa.column("id"),
    sa.column("settings", sa.JSON),
    sa.column("is_over", sa.Boolean),
    sa.column("deadline"),
    sa.column("visited_at"),
)
_seats = sa.table(
    "seats",
    sa.column("table_id"),
    sa.column("person_id"),
    sa.column("holder_id"),
    sa.column("token_hash"),
    sa.column("has_resigned", sa.Boolean),
    sa.column("is_waited_on", sa.Boolean),
)


def upgrade() -> None:
    op.add_column("people", sa.Column("merged_into", sa.String(length=16)))
    op.add_column("pads", sa.Column("is_removed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column(
        "tables", sa.Column("is_cancelled", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("tables", sa.Column("visited_at", sa.Double(), nullable=False, server_default="0"))
    with op.batch_alter_table("seats") as seats:
        seats.add_column(sa.Column("holder_id", sa.String(length=16)))
        seats.create_foreign_key(op.f("fk_seats_holder_id"), "people", ["holder_id"], ["id"])
    op.create_index(op.f("ix_seats_holder_id_final_score"), "seats", ["holder_id", "final_score"])
    op.create_table(
        "rules_used",
        sa.Column("room_id", sa.String(length=16), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("choice", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_rules_used_room_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room_id", "game", name=op.f("pk_rules_used")),
    )
    # Earlier visits were not noted, so any table may have had one today.
    op.execute(sa.update(_tables).values(visited_at=time.time()))
    _find_holders()
    _mend_paused_tables()


def _find_holders() -> None:
    """A device keeps its token through rematches, so its owner may be named only at an earlier table."""
    op.execute(sa.update(_seats).values(holder_id=_seats.c.person_id))
    op.create_index("seats_by_token", "seats", ["token_hash"])
    other = _seats.alias()
    owner = sa.select(sa.func.min(other.c.person_id)).where(other.c.token_hash == _seats.c.token_hash)
    for found in (owner.where(other.c.table_id == _seats.c.table_id), owner):
        op.execute(
            sa.update(_seats).where(_seats.c.holder_id.is_(None)).values(holder_id=found.scalar_subquery())
        )
    op.drop_index("seats_by_token", "seats")
    sits_elsewhere = sa.exists().where(
        other.c.table_id == _seats.c.table_id,
        other.c.person_id == _seats.c.holder_id,
        other.c.token_hash != _seats.c.token_hash,
    )
    op.execute(sa.update(_seats).where(_seats.c.person_id.is_(None), sits_elsewhere).values(holder_id=None))


def _mend_paused_tables() -> None:
    """They wait on nobody, and one from which everybody has resigned is played out by its bots."""
    is_paused = ~_tables.c.is_over & (_tables.c.settings["paused_by"].as_string() != "")
    paused = sa.select(_tables.c.id).where(is_paused)
    op.execute(sa.update(_seats).where(_seats.c.table_id.in_(paused)).values(is_waited_on=False))
    has_people = sa.exists().where(
        _seats.c.table_id == _tables.c.id, _seats.c.token_hash.is_not(None), ~_seats.c.has_resigned
    )
    deserted = sa.select(_tables.c.id, _tables.c.settings).where(is_paused, ~has_people)
    for table_id, settings in op.get_bind().execute(deserted).all():
        resumed = {"settings": {**settings, "paused_by": ""}, "deadline": time.time()}
        op.execute(sa.update(_tables).where(_tables.c.id == table_id).values(resumed))

"""A score pad remembers its last changes, and each side of a hand is tapped in or typed by itself."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

_pads = sa.table("pads", sa.column("id"), sa.column("hands", sa.JSON))


def upgrade() -> None:
    op.add_column("pads", sa.Column("changes", sa.JSON(), nullable=False, server_default="[]"))
    for pad_id, hands in op.get_bind().execute(sa.select(_pads)).all():
        rows = [
            {
                "points": hand["points"],
                "marks": hand["marks"] or [None] * len(hand["points"]),
                "revision": "",
                "is_removed": False,
            }
            for hand in hands
        ]
        op.execute(sa.update(_pads).where(_pads.c.id == pad_id).values(hands=rows))

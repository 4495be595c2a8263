"""An index for finding a person's tables in play, without reading all that they have finished."""

from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_index(op.f("ix_seats_person_id_final_score"), "seats", ["person_id", "final_score"])
    op.drop_index(op.f("ix_seats_person_id"), "seats")

"""An announcement is kept as a template and its values too, so that it can be worded for each reader."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("remarks", sa.Column("phrase", sa.JSON()))

"""Games remember that their deal was picked as winnable, and chats keep state beside settings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    flag: sa.Column[bool] = sa.Column(
        "dealt_as_winnable", sa.Boolean(), nullable=False, server_default=sa.false()
    )
    op.add_column("games", flag)
    op.add_column("chats", sa.Column("state", sa.JSON()))
    op.execute("UPDATE chats SET state = '{}'")

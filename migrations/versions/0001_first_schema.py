"""Chats, games and what they are owed."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", INTEGER, autoincrement=False, nullable=False),
        sa.Column("former_id", INTEGER, nullable=True),
        sa.Column("settings", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("client_language", sa.Text(), nullable=True),
        sa.Column("forgotten", sa.Boolean(), nullable=False),
        sa.Column("paced_until", sa.Double(), nullable=False),
        sa.Column("paused_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chats")),
    )
    with op.batch_alter_table("chats") as batch_op:
        batch_op.create_index(
            "ix_chats_former_id",
            ["former_id"],
            sqlite_where=sa.text("former_id IS NOT NULL"),
            postgresql_where=sa.text("former_id IS NOT NULL"),
        )

    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_daily_deals")),
    )
    op.create_table(
        "seen_updates",
        sa.Column("bot_id", INTEGER, nullable=False),
        sa.Column("update_id", INTEGER, nullable=False),
        sa.Column("fingerprint", INTEGER, nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("bot_id", "update_id", "fingerprint", name=op.f("pk_seen_updates")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("seen_updates") as batch_op:
        batch_op.create_index(batch_op.f("ix_seen_updates_seen_at"), ["seen_at"])

    op.create_table(
        "challenges",
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("day", sa.Text(), nullable=True),
        sa.Column("message_id", INTEGER, nullable=True),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("draw", INTEGER, nullable=False),
        sa.Column("passes", INTEGER, nullable=True),
        sa.Column("scoring", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
            name=op.f("fk_challenges_chat_id"),
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("token", name=op.f("pk_challenges")),
    )
    with op.batch_alter_table("challenges") as batch_op:
        batch_op.create_index(batch_op.f("ix_challenges_chat_id"), ["chat_id"])
        batch_op.create_index(batch_op.f("ix_challenges_deal"), ["deal"])

    op.create_table(
        "games",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("dealt_cards", sa.Text(), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("position", INTEGER, nullable=False),
        sa.Column("origin", INTEGER, nullable=False),
        sa.Column("length", INTEGER, nullable=False),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("hint_line", sa.Text(), nullable=True),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("was_left", sa.Boolean(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=True),
        sa.Column("played_at", sa.Double(), nullable=False),
        sa.Column("first_win_moves", INTEGER, nullable=True),
        sa.Column("fewest_moves", INTEGER, nullable=True),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("draw", INTEGER, nullable=False),
        sa.Column("passes", INTEGER, nullable=True),
        sa.Column("scoring", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
            name=op.f("fk_games_chat_id"),
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_games")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("games") as batch_op:
        batch_op.create_index(batch_op.f("ix_games_chat_id"), ["chat_id"])

    op.create_table(
        "questions",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("typed", sa.Boolean(), nullable=False),
        sa.Column("asker_id", INTEGER, nullable=True),
        sa.Column("asker_name", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
            name=op.f("fk_questions_chat_id"),
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_questions")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("questions") as batch_op:
        batch_op.create_index(batch_op.f("ix_questions_chat_id"), ["chat_id"])

    op.create_table(
        "replies",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("content", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("message_id", INTEGER, nullable=True),
        sa.Column("after_revision", INTEGER, nullable=False),
        sa.Column("challenge_token", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
            name=op.f("fk_replies_chat_id"),
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_replies")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("replies") as batch_op:
        batch_op.create_index(batch_op.f("ix_replies_chat_id"), ["chat_id", "topic_id"])

    op.create_table(
        "entrants",
        sa.Column("challenge_token", sa.Text(), nullable=False),
        sa.Column("user_id", INTEGER, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["challenge_token"],
            ["challenges.token"],
            name=op.f("fk_entrants_challenge_token"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("challenge_token", "user_id", name=op.f("pk_entrants")),
    )
    with op.batch_alter_table("entrants") as batch_op:
        batch_op.create_index(batch_op.f("ix_entrants_user_id"), ["user_id"])

    op.create_table(
        "seats",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("game_id", INTEGER, nullable=True),
        sa.Column("note", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("page", INTEGER, nullable=False),
        sa.Column("mover_id", INTEGER, nullable=True),
        sa.Column("mover_name", sa.Text(), nullable=True),
        sa.Column("confirmation", INTEGER, nullable=True),
        sa.Column("message_id", INTEGER, nullable=True),
        sa.Column("message_is_text", sa.Boolean(), nullable=False),
        sa.Column("revision", INTEGER, nullable=False),
        sa.Column("picture_revision", INTEGER, nullable=False),
        sa.Column("message_revision", INTEGER, nullable=False),
        sa.Column("delivered_revision", INTEGER, nullable=False),
        sa.Column("owed_since", sa.Double(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.Column("failures", INTEGER, nullable=False),
        sa.Column("sending", sa.Boolean(), nullable=False),
        sa.Column("resend_at", sa.Double(), nullable=True),
        sa.Column("resend_as_new", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
            name=op.f("fk_seats_chat_id"),
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_seats_game_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("chat_id", "topic_id", name=op.f("pk_seats")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("seats") as batch_op:
        batch_op.create_index(
            "ix_seats_due_at",
            ["due_at"],
            sqlite_where=sa.text("due_at IS NOT NULL"),
            postgresql_where=sa.text("due_at IS NOT NULL"),
        )
        batch_op.create_index(batch_op.f("ix_seats_game_id"), ["game_id"])
        batch_op.create_index(
            "ix_seats_mover_id",
            ["mover_id"],
            sqlite_where=sa.text("mover_id IS NOT NULL"),
            postgresql_where=sa.text("mover_id IS NOT NULL"),
        )

    op.create_table(
        "turns",
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("position", INTEGER, nullable=False),
        sa.Column("origin", INTEGER, nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("automatic", INTEGER, nullable=False),
        sa.Column("stepwise", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_turns_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "position", name=op.f("pk_turns")),
        sqlite_with_rowid=False,
    )

"""Queued messages, posts and jobs in place of replies and questions; waiting updates; paces."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    _move_replies(_create_queued_messages())
    _create_jobs()
    _create_posts()
    _create_waiting_updates()
    _add_paces()
    _add_columns()


def _of_a_chat(table: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_chat_id")
    return sa.ForeignKeyConstraint(
        ["chat_id"], ["chats.id"], name=name, onupdate="CASCADE", ondelete="CASCADE"
    )


def _create_queued_messages() -> sa.Table:
    table = op.create_table(
        "queued_messages",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("thread_id", INTEGER, nullable=True),
        sa.Column("content", JSON, nullable=True),
        sa.Column("message_id", INTEGER, nullable=True),
        sa.Column("post_key", sa.Text(), nullable=True),
        sa.Column("after_revision", INTEGER, nullable=False),
        sa.Column("priority", INTEGER, nullable=False),
        sa.Column("rings", sa.Boolean(), nullable=False),
        sa.Column("held_until", sa.Double(), nullable=True),
        sa.Column("expires_at", sa.Double(), nullable=True),
        _of_a_chat("queued_messages"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_queued_messages")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_queued_messages_chat_id"), "queued_messages", ["chat_id", "topic_id"])
    is_held = sa.text("held_until IS NOT NULL")
    op.create_index(
        "ix_queued_messages_held_until",
        "queued_messages",
        ["held_until"],
        sqlite_where=is_held,
        postgresql_where=is_held,
    )
    return table


def _move_replies(queued_messages: sa.Table) -> None:
    replies = sa.text("SELECT * FROM replies ORDER BY id").columns(content=JSON)
    for reply in op.get_bind().execute(replies).all():
        token = reply.challenge_token
        moved = queued_messages.insert().values(
            chat_id=reply.chat_id,
            topic_id=reply.topic_id,
            content=reply.content and _converted(reply.content),
            message_id=None if token else reply.message_id,
            post_key=token and f"challenge:{token}",
            after_revision=reply.after_revision,
            priority=0,
            rings=False,
        )
        op.execute(moved)
    op.drop_table("replies")


def _converted(content: dict[str, Any]) -> dict[str, Any]:
    if chart := content.pop("chart", None):
        content["attachment"] = {"kind": "picture", "drawing": "statistics", "data": chart}
    elif file := content.get("attachment"):
        content["attachment"] = {"kind": "file", **file}
    return content


def _create_jobs() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("priority", INTEGER, nullable=False),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.Column("game_id", INTEGER, nullable=True),
        sa.Column("version", INTEGER, nullable=True),
        sa.Column("data", JSON, nullable=True),
        sa.Column("off_board", sa.Boolean(), nullable=False),
        sa.Column("asker_id", INTEGER, nullable=True),
        sa.Column("asker_name", sa.Text(), nullable=True),
        _of_a_chat("jobs"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_jobs")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_jobs_chat_id"), "jobs", ["chat_id"])
    op.create_index(op.f("ix_jobs_due_at"), "jobs", ["due_at"])
    op.execute(
        "INSERT INTO jobs "
        "(chat_id, topic_id, kind, priority, game_id, version, off_board, asker_id, asker_name) "
        "SELECT chat_id, topic_id, kind, 0, game_id, version, typed, asker_id, asker_name "
        "FROM questions ORDER BY id"
    )
    op.drop_table("questions")


def _create_posts() -> None:
    op.create_table(
        "posts",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER, nullable=False),
        _of_a_chat("posts"),
        sa.PrimaryKeyConstraint("chat_id", "key", name=op.f("pk_posts")),
    )
    op.execute(
        "INSERT INTO posts (chat_id, key, topic_id, message_id) "
        "SELECT chat_id, 'challenge:' || token, topic_id, message_id "
        "FROM challenges WHERE message_id IS NOT NULL"
    )
    with op.batch_alter_table("challenges") as challenges:
        challenges.drop_column("message_id")


def _create_waiting_updates() -> None:
    op.create_table(
        "waiting_updates",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("update", JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_waiting_updates")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_waiting_updates_chat_id"), "waiting_updates", ["chat_id"])


def _add_paces() -> None:
    op.create_table(
        "paces",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("learnt_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("kind", name=op.f("pk_paces")),
    )
    op.add_column("chats", sa.Column("paced_at", sa.Double(), nullable=True))
    op.add_column("chats", sa.Column("recent_sends", JSON, nullable=True))
    op.execute("UPDATE chats SET paced_at = paced_until")


def _add_columns() -> None:
    op.add_column("chats", sa.Column("lessons", sa.Text(), nullable=True))
    op.add_column("seats", sa.Column("cut_paste_at", sa.Double(), nullable=True))
    op.add_column("seats", sa.Column("thread_id", INTEGER, nullable=True))
    op.add_column("seats", sa.Column("priority", INTEGER, nullable=False, server_default="0"))
    op.add_column(
        "games",
        sa.Column("rules_carry_over", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.drop_index(op.f("ix_games_chat_id"), "games")
    op.create_index(op.f("ix_games_chat_id"), "games", ["chat_id", "deal"])

"""Games get their day and the facts of their win, and groups their tables of dailies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
JSON = sa.JSON(none_as_null=True)
_GAMES_AT_ONCE = 2000


def upgrade() -> None:
    _add_draw_to_daily_deals()
    _extend_games()
    _create_movers()
    _create_members()
    _list_posted_challenges(_create_named_posts())
    op.add_column("challenges", _flag("counts_draws"))
    op.execute("UPDATE challenges SET counts_draws = true")


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _of_a_chat(table: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_chat_id")
    return sa.ForeignKeyConstraint(
        ["chat_id"], ["chats.id"], name=name, onupdate="CASCADE", ondelete="CASCADE"
    )


def _add_draw_to_daily_deals() -> None:
    stored = op.get_bind().execute(sa.text("SELECT day, deal FROM daily_deals")).all()
    op.drop_table("daily_deals")
    table = op.create_table(
        "daily_deals",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("draw", INTEGER, nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day", "draw", name=op.f("pk_daily_deals")),
    )
    op.create_index(op.f("ix_daily_deals_deal"), "daily_deals", ["deal"])
    op.bulk_insert(table, [{"day": day, "draw": 1, "deal": deal} for day, deal in stored])


def _extend_games() -> None:
    for column in (
        sa.Column("score", INTEGER, nullable=False, server_default="0"),
        sa.Column("day", sa.Text(), nullable=True),
        sa.Column("won_at", sa.Double(), nullable=True),
        sa.Column("win_score", INTEGER, nullable=True),
        sa.Column("card_moves", INTEGER, nullable=True),
        _flag("on_time"),
        _flag("is_retry"),
    ):
        op.add_column("games", column)
    op.execute(
        "UPDATE games SET day = (SELECT min(day) FROM daily_deals WHERE deal = games.deal) "
        "WHERE draw = 1 AND passes IS NULL AND scoring = 'none' AND NOT imported "
        "AND deal IN (SELECT deal FROM daily_deals)"
    )
    op.execute(
        "UPDATE games SET is_retry = true WHERE first_win_moves IS NOT NULL "
        "AND (imported OR EXISTS ("
        "SELECT 1 FROM games AS other WHERE other.chat_id = games.chat_id "
        "AND other.deal = games.deal AND other.draw = games.draw AND other.scoring = games.scoring "
        "AND coalesce(other.passes, 0) = coalesce(games.passes, 0) AND NOT other.imported "
        "AND other.started_at < games.started_at))"
    )
    fill = sa.text(
        "UPDATE games SET score = :score, won_at = :won_at, win_score = :win_score, "
        "card_moves = :card_moves, on_time = :on_time WHERE id = :id"
    )
    for games in _scored_or_won():
        op.get_bind().execute(fill, [_facts_of(game) for game in games])
    by_day = ["chat_id", "day", "on_time", "is_retry", "assisted", "card_moves", "won_at"]
    by_start = ["chat_id", "draw", "started_at", "id", "won_at", "was_left", "imported"]
    for name, columns in (("day", [*by_day, "started_at"]), ("started_at", by_start)):
        is_set = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            f"ix_games_{name}", "games", columns, sqlite_where=is_set, postgresql_where=is_set
        )


def _scored_or_won() -> Iterator[Sequence[Any]]:
    query = sa.text(
        "SELECT * FROM games WHERE id > :after "
        "AND (scoring != 'none' OR first_win_moves IS NOT NULL) ORDER BY id LIMIT :most"
    )
    after = 0
    while games := op.get_bind().execute(query, {"after": after, "most": _GAMES_AT_ONCE}).all():
        yield games
        after = games[-1].id


def _facts_of(game: Any) -> dict[str, Any]:
    """The time of a win was not stored. It came no later than the game was last played."""
    *_, foundations, turn_overs, score, _ = game.cards.split(",")
    is_won = game.first_win_moves is not None
    is_at_first_win = foundations == "dddd" and game.position - game.origin == game.first_win_moves
    last_day = datetime.fromtimestamp(game.played_at, UTC).date().isoformat()
    return {
        "id": game.id,
        "score": int(score),
        "won_at": game.played_at if is_won else None,
        "win_score": int(score) if foundations == "dddd" else None,
        "card_moves": _card_moves(game, int(turn_overs)) if is_at_first_win else None,
        "on_time": bool(is_won and game.day and last_day <= game.day),
    }


def _card_moves(game: Any, turn_overs: int) -> int:
    query = sa.text(
        "SELECT moves FROM turns WHERE game_id = :id AND position >= :origin ORDER BY position"
    )
    turns = op.get_bind().scalars(query, {"id": game.id, "origin": game.origin})
    moves = " ".join(turns).split()[: game.first_win_moves]
    if not game.passes:
        free = {1: 0, 3: 2}[game.draw] if game.scoring == "standard" else turn_overs
        turn_overs = max(0, turn_overs - free)
    return len(moves) - moves.count("D") + turn_overs


def _create_movers() -> None:
    op.create_table(
        "movers",
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("user_id", INTEGER, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_movers_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "user_id", name=op.f("pk_movers")),
    )
    op.create_index(op.f("ix_movers_user_id"), "movers", ["user_id"])


def _create_members() -> None:
    op.create_table(
        "members",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("user_id", INTEGER, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("since", sa.Text(), nullable=False),
        sa.Column("wins", INTEGER, nullable=False),
        sa.Column("unaided_wins", INTEGER, nullable=False),
        sa.Column("card_moves", INTEGER, nullable=False),
        _of_a_chat("members"),
        sa.PrimaryKeyConstraint("chat_id", "user_id", name=op.f("pk_members")),
    )
    op.create_index(op.f("ix_members_user_id"), "members", ["user_id"])


def _create_named_posts() -> sa.Table:
    table = op.create_table(
        "named_posts",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic_id", INTEGER, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("data", JSON, nullable=False),
        sa.Column("user_ids", JSON, nullable=False),
        _of_a_chat("named_posts"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_named_posts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_named_posts_chat_id"), "named_posts", ["chat_id"])
    return table


def _list_posted_challenges(named_posts: sa.Table) -> None:
    execute, entrants = op.get_bind().execute, defaultdict(list)
    for token, user_id in execute(sa.text("SELECT challenge_token, user_id FROM entrants")):
        entrants[token].append(user_id)
    oldest_first = sa.text(
        "SELECT token, challenges.chat_id, challenges.topic_id FROM challenges LEFT JOIN posts "
        "ON posts.chat_id = challenges.chat_id AND posts.key = 'challenge:' || token "
        "ORDER BY posts.message_id NULLS LAST"
    )
    rows = [
        {
            "chat_id": chat_id,
            "topic_id": topic_id,
            "key": f"challenge:{token}",
            "data": {"token": token},
            "user_ids": entrants[token],
        }
        for token, chat_id, topic_id in execute(oldest_first)
    ]
    op.bulk_insert(named_posts, rows)

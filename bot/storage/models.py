"""The schema. Times are seconds since the epoch. A change here needs a migration."""

from typing import Annotated, Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Text,
    false,
    text,
)
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship, validates

from bot.engine import Rules, Scoring, Table
from bot.storage.codec import decode_table, score_in

# SQLite numbers rows by itself only in a column declared INTEGER, which is 64 bits there.
_Id = BigInteger().with_variant(Integer, "sqlite")
_Serial = Annotated[int, mapped_column(_Id, primary_key=True)]
_ChatId = Annotated[
    int, mapped_column(_Id, ForeignKey("chats.id", ondelete="CASCADE", onupdate="CASCADE"))
]
# Ids stand in buttons and in work under way, so a deleted row's id must not come back.
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


def _sparse_index(table: str, column: str, *columns: str) -> Index:
    """Of the rows where `column` is set: by `columns`, or else by that one."""
    name, is_set = f"ix_{table}_{column}", text(f"{column} IS NOT NULL")
    return Index(name, *(columns or [column]), sqlite_where=is_set, postgresql_where=is_set)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        int: _Id,
        float: Double,
        str: Text,
        dict[str, Any]: JSON(none_as_null=True),
    }


class DealAndRules:
    deal: Mapped[str]
    """Text, since deal numbers exceed 63 bits."""
    draw: Mapped[int]
    passes: Mapped[int | None]
    scoring: Mapped[str]

    @property
    def rules(self) -> Rules:
        return Rules(self.draw, self.passes, Scoring(self.scoring))

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.draw, self.passes, self.scoring = rules.draw, rules.passes, rules.scoring.value


class Chat(Base):
    __tablename__ = "chats"
    __table_args__ = (_sparse_index("chats", "former_id"),)

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    former_id: Mapped[int | None]
    """The id it had before it became a supergroup."""
    settings: Mapped[dict[str, Any]]
    """Only what was chosen, by the names and values of /set."""
    state: Mapped[dict[str, Any]] = mapped_column(default=dict, nullable=True)
    """What features keep for themselves, such as the day of the last reminder."""
    client_language: Mapped[str | None]
    forgotten: Mapped[bool] = mapped_column(default=False)
    """The row stays only until the confirmation of /forget has been sent."""
    lessons: Mapped[str | None]
    """The beginner's lessons that are still to be given."""
    paced_at: Mapped[float | None]
    """The clock when the next three were written, which shows if it has been set back since."""
    recent_sends: Mapped[list[float] | None] = mapped_column(JSON(none_as_null=True))
    """The times of the last minute's messages, for learning from a refusal."""
    paced_until: Mapped[float] = mapped_column(default=0.0)
    """When the messages sent so far will have been paid for, at the chat's steady rate."""
    paused_until: Mapped[float] = mapped_column(default=0.0)
    """Telegram's `retry_after`."""

    @property
    def is_group(self) -> bool:
        return self.id < 0

    def set_state(self, name: str, value: object) -> None:
        """None removes it. The dictionary is new, as a change in place would not be saved."""
        self.state = {k: v for k, v in {**self.state, name: value}.items() if v is not None}


class Game(DealAndRules, Base):
    __tablename__ = "games"
    __table_args__ = (
        Index(None, "chat_id", "deal"),
        # Runs, calendars and weekly standings read this index alone, and streaks the next.
        _sparse_index(
            "games",
            "day",
            *("chat_id", "day", "on_time", "is_retry", "assisted"),
            *("card_moves", "won_at", "started_at"),
        ),
        _sparse_index(
            "games",
            "started_at",
            *("chat_id", "draw", "started_at", "id", "won_at", "was_left", "imported"),
        ),
        _NEVER_REUSE_IDS,
    )

    id: Mapped[_Serial]
    chat_id: Mapped[_ChatId]
    dealt_cards: Mapped[str]
    cards: Mapped[str]
    position: Mapped[int] = mapped_column(default=0)
    """Steps along the game's turns to the present table. A move or a restart is a step."""
    origin: Mapped[int] = mapped_column(default=0)
    """The position after the last restart that stands."""
    length: Mapped[int] = mapped_column(default=0)
    """The furthest position that redo can reach."""
    version: Mapped[int] = mapped_column(default=0)
    """Rises with every change of the table, undo included."""
    hint_line: Mapped[str | None]
    imported: Mapped[bool] = mapped_column(default=False)
    was_left: Mapped[bool] = mapped_column(default=False)
    """Another game has taken its place at some time, so it counts as lost unless won."""
    assisted: Mapped[bool] = mapped_column(default=False)
    """Hint, odds, review, check, undo, rewind or restart was used before the first win."""
    rules_carry_over: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The New deal button repeats this game's rules."""
    started_at: Mapped[float | None]
    played_at: Mapped[float]
    first_win_moves: Mapped[int | None]
    fewest_moves: Mapped[int | None]
    score: Mapped[int] = mapped_column(default=0, server_default="0")
    """That of `cards`, for SQL to add up."""
    day: Mapped[str | None]
    """The date whose daily deal this is."""
    dealt_as_winnable: Mapped[bool] = mapped_column(default=False, server_default=false())

    # Of the first win.
    won_at: Mapped[float | None]
    win_score: Mapped[int | None]
    card_moves: Mapped[int | None]
    """Its moves without the draws that cost nothing. Unknown for some wins of release 1.0."""
    on_time: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It is a daily, and its day had not ended for the chat."""
    is_retry: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It doesn't rank: it is imported, or the chat had started another game of the deal."""

    @validates("cards")
    def _keep_score(self, _name: str, cards: str) -> str:
        self.score = score_in(cards)
        return cards

    @property
    def table(self) -> Table:
        return decode_table(self.cards, self.rules)

    @property
    def opening(self) -> Table:
        return decode_table(self.dealt_cards, self.rules)

    @property
    def move_count(self) -> int:
        return self.position - self.origin

    @property
    def is_known_winnable(self) -> bool:
        return self.dealt_as_winnable or self.day is not None

    @property
    def was_won(self) -> bool:
        return self.first_win_moves is not None

    # These hold of a won game, in Python and in SQL alike, which `not` and `and` would not.

    @hybrid_property
    def is_unaided(self) -> bool:
        return (self.assisted == False) & (self.is_retry == False)  # noqa: E712

    @hybrid_property
    def counts_on_leaderboards(self) -> bool:
        """A daily, won on time at the first try."""
        return self.on_time & (self.is_retry == False)  # noqa: E712


class Turn(Base):
    """One tap or message. It keeps the table before it, so no undo replays a whole game."""

    __tablename__ = "turns"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    position: Mapped[int] = mapped_column(primary_key=True)
    origin: Mapped[int]
    cards: Mapped[str]
    moves: Mapped[str]
    """Empty for a restart."""
    automatic: Mapped[int]
    """How many of the last moves were automatic."""
    stepwise: Mapped[bool]
    """A stretch of an imported game, where each move is undone by itself."""


class Mover(Base):
    """Someone who has moved in a group's game, and shares in its win."""

    __tablename__ = "movers"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    name: Mapped[str]


class Seat(Base):
    """A chat or one of its topics: its current game, and the state of its board."""

    __tablename__ = "seats"
    __table_args__ = (
        _sparse_index("seats", "due_at"),
        _sparse_index("seats", "mover_id"),
        Index(None, "game_id"),
        {"sqlite_with_rowid": False},
    )

    chat_id: Mapped[_ChatId] = mapped_column(primary_key=True)
    topic_id: Mapped[int] = mapped_column(primary_key=True)
    """0 outside topics."""
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id", ondelete="SET NULL"))
    last_event: Mapped[dict[str, Any] | None] = mapped_column("note")
    mover_id: Mapped[int | None]
    mover_name: Mapped[str | None]
    cut_paste_at: Mapped[float | None]
    """When a pasted game came that may have been cut, so that its rest is not played as moves."""

    # Only the outbox writes the rest.
    page: Mapped[int] = mapped_column(default=0)
    confirmation: Mapped[int | None]
    """The ticket of the one question here that still awaits a yes or a no."""
    thread_id: Mapped[int | None]
    """The post in whose comments the last update came. Only a reply to it gets there."""
    message_id: Mapped[int | None]
    message_is_text: Mapped[bool] = mapped_column(default=False)

    revision: Mapped[int] = mapped_column(default=0)
    picture_revision: Mapped[int] = mapped_column(default=0)
    """The last revision that needs a new picture."""
    message_revision: Mapped[int] = mapped_column(default=0)
    """The last revision that needs a new message at the bottom of the chat."""
    delivered_revision: Mapped[int] = mapped_column(default=0)
    changed_at: Mapped[float | None] = mapped_column("owed_since")
    """When the board first differed from what the chat shows."""
    due_at: Mapped[float | None]
    """When delivery should next look here."""
    priority: Mapped[int] = mapped_column(default=0, server_default="0")
    """Among the chat's seats that are due."""
    failures: Mapped[int] = mapped_column(default=0)
    sending: Mapped[bool] = mapped_column(default=False)
    """A replica has a request under way. Whoever finds this set has taken over from it."""
    resend_at: Mapped[float | None]
    resend_as_new: Mapped[bool] = mapped_column(default=False)

    chat: Mapped[Chat] = relationship(lazy="joined", innerjoin=True)
    game: Mapped[Game | None] = relationship(lazy="joined")


class QueuedMessage(Base):
    """A message besides the board, or a change to one, that is yet to reach Telegram."""

    __tablename__ = "queued_messages"
    __table_args__ = (
        Index(None, "chat_id", "topic_id"),
        _sparse_index("queued_messages", "held_until"),
        _NEVER_REUSE_IDS,
    )

    id: Mapped[_Serial]
    chat_id: Mapped[_ChatId]
    topic_id: Mapped[int]
    thread_id: Mapped[int | None]
    content: Mapped[dict[str, Any] | None]
    """None takes `message_id` away."""
    message_id: Mapped[int | None]
    """The message to change, in place of sending one."""
    post_key: Mapped[str | None]
    """The post that it makes, or changes if that has been sent."""
    after_revision: Mapped[int]
    """It waits for the board of this revision."""
    priority: Mapped[int]
    rings: Mapped[bool]
    held_until: Mapped[float | None]
    """Its earliest time. Delivery sees the message only once this has been cleared."""
    expires_at: Mapped[float | None]


class Post(Base):
    """A sent message that is to be changed later, such as a ranking."""

    __tablename__ = "posts"

    chat_id: Mapped[_ChatId] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    topic_id: Mapped[int]
    message_id: Mapped[int]


class Job(Base):
    """Slow or timed work that is yet to be done."""

    __tablename__ = "jobs"
    __table_args__ = (Index(None, "chat_id"), Index(None, "due_at"), _NEVER_REUSE_IDS)

    id: Mapped[_Serial]
    chat_id: Mapped[_ChatId]
    topic_id: Mapped[int]
    kind: Mapped[str]
    priority: Mapped[int]
    due_at: Mapped[float | None]
    """Set for a timed job alone."""
    game_id: Mapped[int | None]
    version: Mapped[int | None]
    data: Mapped[dict[str, Any] | None]
    off_board: Mapped[bool]
    """It was not asked for from the board, so its answer comes as a new message."""
    asker_id: Mapped[int | None]
    asker_name: Mapped[str | None]


class Pace(Base):
    """What Telegram's refusals have taught about one kind of chat."""

    __tablename__ = "paces"

    kind: Mapped[str] = mapped_column(primary_key=True)
    seconds: Mapped[float]
    """Between two messages."""
    learnt_at: Mapped[float]


class WaitingUpdate(Base):
    """Confirmed to Telegram, but waiting for a lookup, or behind an update that does."""

    __tablename__ = "waiting_updates"
    __table_args__ = (Index(None, "chat_id"), _NEVER_REUSE_IDS)

    id: Mapped[_Serial]
    chat_id: Mapped[int]
    """Its chat may have no row yet."""
    update: Mapped[dict[str, Any]]


class SeenUpdate(Base):
    __tablename__ = "seen_updates"
    __table_args__ = ({"sqlite_with_rowid": False},)

    bot_id: Mapped[int] = mapped_column(primary_key=True)
    update_id: Mapped[int] = mapped_column(primary_key=True)
    fingerprint: Mapped[int] = mapped_column(primary_key=True)
    """Tells a repeat from another update that got the same id after Telegram began anew."""
    seen_at: Mapped[float] = mapped_column(index=True)


class DailyDeal(Base):
    __tablename__ = "daily_deals"

    day: Mapped[str] = mapped_column(primary_key=True)
    draw: Mapped[int] = mapped_column(primary_key=True)
    deal: Mapped[str] = mapped_column(index=True)


class Challenge(DealAndRules, Base):
    __tablename__ = "challenges"
    __table_args__ = (Index(None, "chat_id"), Index(None, "deal"))

    token: Mapped[str] = mapped_column(primary_key=True)
    chat_id: Mapped[_ChatId]
    topic_id: Mapped[int]
    day: Mapped[str | None]
    """Set for a group's daily, whose `deal` is empty if nobody had had it dealt yet."""
    counts_draws: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Made by release 1.0, which ranked by all moves first and by help second."""


class Entrant(Base):
    __tablename__ = "entrants"

    challenge_token: Mapped[str] = mapped_column(
        ForeignKey("challenges.token", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    name: Mapped[str]


class Member(Base):
    """A player on a group's leaderboard. Adding up years of games would take too long."""

    __tablename__ = "members"

    chat_id: Mapped[_ChatId] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    name: Mapped[str]
    topic_id: Mapped[int]
    """Where their wins are told."""
    since: Mapped[str]
    """The first day that counts."""
    wins: Mapped[int]
    unaided_wins: Mapped[int]
    card_moves: Mapped[int]


class NamedPost(Base):
    """A post that may show players' names, with what it takes to write it again without one."""

    __tablename__ = "named_posts"
    __table_args__ = (Index(None, "chat_id"), _NEVER_REUSE_IDS)

    id: Mapped[_Serial]
    chat_id: Mapped[_ChatId]
    topic_id: Mapped[int]
    key: Mapped[str]
    data: Mapped[dict[str, Any]]
    user_ids: Mapped[list[int]] = mapped_column(JSON(none_as_null=True))
    """Those whom it shows."""

"""A group's leaderboard: joining it, leaving it, and who leads it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.play import challenges, days
from bot.play.context import PlayContext, Player
from bot.play.days import DAY
from bot.storage import chats, members
from bot.storage.locks import lock_chat
from bot.storage.members import Standing
from bot.storage.models import Challenge, Chat, Game, Member

_PLACES = 10


class Top(NamedTuple):
    monday: date
    week: list[Standing]
    all_time: list[Standing]
    members: int


def join(context: PlayContext, posted: Challenge, player: Player) -> bool:
    """By the link of one of the group's dailies. False if they had joined before."""
    session = context.session
    lock_chat(session, posted.chat_id)
    member = session.get(Member, (posted.chat_id, player.id))
    is_new = not member
    if member:
        member.name, member.topic_id = player.name, posted.topic_id
    else:
        member = Member(chat_id=posted.chat_id, user_id=player.id, name=player.name)
        member.topic_id = posted.topic_id
        members.count_from(session, member, _first_day(context, posted).isoformat())
    if posted.day and posted.day < member.since:
        challenges.join(context, posted, player)
    return is_new


def _first_day(context: PlayContext, posted: Challenge) -> date:
    """One who has no zone yet may be as far west as the group."""
    today = days.today(context.chat, context.now)
    if days.has_zone(context.chat):
        return today
    return min(today, days.today(context.session.get_one(Chat, posted.chat_id), context.now))


def follow_zone(context: PlayContext) -> None:
    """A zone further west can make the day of joining tomorrow."""
    today = days.today(context.chat, context.now).isoformat()
    for member in of_player(context):
        if member.since > today:
            lock_chat(context.session, member.chat_id)
            members.count_from(context.session, member, today)


def has_earlier_wins(context: PlayContext, group_id: int, user_id: int) -> bool:
    """Which leaving would cost them, since joining again starts from today."""
    member = context.session.get(Member, (chats.present_id(context.session, group_id), user_id))
    today = days.today(context.chat, context.now).isoformat()
    return bool(member and member.wins and member.since < today)


def leave(context: PlayContext, group_id: int, user_id: int) -> int | None:
    """Returns the group's present id, or None if they were not on its leaderboard."""
    group_id = chats.present_id(context.session, group_id)
    return group_id if members.remove(context.session, group_id, user_id) else None


def of_player(context: PlayContext) -> Sequence[Member]:
    """In a private chat, which has the id of its user."""
    return members.memberships(context.session, context.chat.id)


def rename(context: PlayContext, player: Player) -> None:
    for member in of_player(context):
        if member.name != player.name:
            lock_chat(context.session, member.chat_id)
            member.name = player.name


def memberships_counting(context: PlayContext, game: Game) -> list[Member]:
    """Those in which a won game counts."""
    if not game.day or not game.counts_on_leaderboards:
        return []
    joined = members.memberships(context.session, game.chat_id)
    return [member for member in joined if member.since <= game.day]


def names(context: PlayContext, user_ids: Sequence[int]) -> dict[int, str]:
    """Of those who are still on the group's leaderboard."""
    return members.names(context.session, context.chat.id, user_ids)


def top(context: PlayContext, day: date) -> Top:
    session, chat_id, monday = context.session, context.chat.id, day - DAY * day.weekday()
    first, last = monday.isoformat(), (monday + 6 * DAY).isoformat()
    return Top(
        monday,
        members.best_between(session, chat_id, first, last, _PLACES),
        members.best_of_all_time(session, chat_id, _PLACES),
        members.count(session, chat_id),
    )

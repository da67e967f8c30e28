"""A chat's comings and goings: arriving with an update, becoming a supergroup, being forgotten."""

from typing import Any

from sqlalchemy.orm import Session

from bot.play.sitting import Show, Sitting, Wakes
from bot.storage import challenges, chats, outbox
from bot.storage.models import Challenge


def arrive(session: Session, chat_id: int, topic_id: int, now: float) -> Sitting | None:
    """None in a group that has since become a supergroup."""
    seat = chats.take_seat(session, chat_id, topic_id)
    return Sitting(session, seat, now) if seat else None


def follow_supergroup(session: Session, old_id: int, new_id: int, now: float) -> Wakes:
    wakes = Wakes()
    if chats.renumber_chat(session, old_id, new_id):
        wakes.deliveries.add(new_id)
        for seat in chats.seats_of(session, new_id):
            Sitting(session, seat, now).show(Show.NEW_MESSAGE)
    return wakes


def forget(sitting: Sitting, blank_post: dict[str, Any]) -> list[Challenge]:
    """Delete what the chat has stored. Return other chats' challenges that lost an entrant.

    Its own challenges' posts are overwritten, as nothing could take a name out of them later.
    """
    session, chat = sitting.session, sitting.chat
    topics = sitting.all_topics()
    for topic in topics:
        topic.seat.game = None
    posts = [(post.topic_id, post.message_id) for post in challenges.hosted_by(session, chat.id)]
    session.flush()
    chats.empty_chat(session, chat.id)
    for topic_id, message_id in posts:
        if message_id and (host := sitting.elsewhere(chat.id, topic_id)):
            host.reply(blank_post, message_id=message_id)
    for topic in topics:
        topic.clear_table()
    chat.settings, chat.forgotten = {}, True
    return [] if chat.is_group else _forget_user(sitting, chat.id)


def _forget_user(sitting: Sitting, user_id: int) -> list[Challenge]:
    joined = list(challenges.joined_by(sitting.session, user_id))
    challenges.leave_all(sitting.session, user_id)
    outbox.forget_asker(sitting.session, user_id)
    for chat_id, topic_id in chats.seats_moved_by(sitting.session, user_id):
        group = sitting.elsewhere(chat_id, topic_id)
        if group and group.seat.mover_id == user_id:
            group.seat.mover_id = group.seat.mover_name = None
            group.show(Show.WORDS)
    return joined

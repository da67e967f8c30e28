"""The CPU of /calendar and /top, when a large group has played every daily deal for years."""

import random
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import insert, select, true

from benchmarks.report import Invalid, Row
from benchmarks.rig.inspecting import count
from benchmarks.rig.players import PATIENCE_SECONDS
from benchmarks.rig.processes import Bot, kabal, scratch_database, stand_in
from benchmarks.scale import Scale
from bot.engine import Rules, deal
from bot.local import Message, Person
from bot.storage.codec import encode_table
from bot.storage.connection import parse_url
from bot.storage.models import Base, Chat, Game, Member
from bot.storage.schema import migrate, transaction

_WARM_UP = 3


async def measure(scale: Scale) -> list[Row]:
    with scratch_database() as url:
        async with stand_in() as telegram:
            people = [telegram.person(f"Player {n}") for n in range(scale.members)]
            group = telegram.group("Club", owner=people[0], privacy_mode=False)
            days = _seed(url, group.id, [person.id for person in people], scale.days)
            size = f"{len(people):,} members, {len(days):,} days, {count(url, Game):,} games"
            full_month = days[-1].replace(day=1) - timedelta(days=1)
            alone, together = people[0], people[0].inside(group)
            cases = (
                ("/calendar", alone, f"/calendar {full_month:%Y-%m}", f"{len(days)} days in a row"),
                ("A group's /calendar", together, f"/calendar {full_month:%Y-%m}", "leaderboard"),
                ("/top", together, "/top", f"{len(days)} wins"),
            )
            async with kabal(telegram, url, lambda: telegram.updates.polling) as bot:
                rows = []
                for name, person, command, expected in cases:
                    cpu = await _cpu_ms(bot, person, command, expected, 5 * scale.rounds)
                    detail = f"the whole process, from update to answer; {size}"
                    rows.append(Row(f"{name}, CPU", f"{cpu:.0f} ms", detail))
    return rows


async def _cpu_ms(bot: Bot, person: Person, command: str, expected: str, repeats: int) -> float:
    for _ in range(_WARM_UP):
        if expected not in (answer := await _ask(bot, person, command)).text:
            raise Invalid(f"{command} gave {answer.text!r}")
    before = await bot.settled_cpu_seconds()
    for _ in range(repeats):
        await _ask(bot, person, command)
    return 1000 * (await bot.settled_cpu_seconds() - before) / repeats


async def _ask(bot: Bot, person: Person, command: str) -> Message:
    asked, chat = person.send(command), person.room.chat
    await bot.telegram.until(lambda: asked.id + 1 in chat.messages, within=PATIENCE_SECONDS)
    return chat.messages[asked.id + 1]


def _seed(url: str, group_id: int, user_ids: Sequence[int], length: int) -> list[date]:
    """Everyone has won every day, which is the most that there can be to add up."""
    today, chance = datetime.now(UTC).date(), random.Random(1)
    days = [today - timedelta(days=n) for n in reversed(range(length))]
    cards, first = encode_table(deal(1, Rules())), user_ids[0]
    games = [
        {"chat_id": first, "deal": str(n), "draw": 1, "scoring": "none", "day": day.isoformat()}
        | {"dealt_cards": cards, "cards": cards, "assisted": chance.random() < 0.3, "on_time": True}
        | dict.fromkeys(("first_win_moves", "fewest_moves", "card_moves"), chance.randint(60, 99))
        | dict.fromkeys(
            ("started_at", "played_at", "won_at"), datetime.combine(day, time(), UTC).timestamp()
        )
        for n, day in enumerate(days, 1)
    ]
    member = {"chat_id": group_id, "topic_id": 0, "since": days[0].isoformat(), "wins": length}
    member |= {"unaided_wins": length // 2, "card_moves": 80 * length}
    migrate(parse_url(url))
    with transaction(parse_url(url)) as connection:
        chats = [{"id": id_, "settings": {"zone": "UTC"}} for id_ in (group_id, *user_ids)]
        connection.execute(insert(Chat), chats)
        members = [member | {"user_id": id_, "name": f"Player {id_}"} for id_ in user_ids]
        connection.execute(insert(Member), members)
        connection.execute(insert(Game), games)
        table = Base.metadata.tables["games"]
        copied = [column for column in table.columns if column.name not in ("id", "chat_id")]
        copies = select(Member.user_id, *copied).join_from(Member, table, true())
        copies = copies.where(table.c.chat_id == first, Member.user_id != first)
        connection.execute(insert(table).from_select(["chat_id", *copied], copies))
    return days

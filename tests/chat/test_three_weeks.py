"""Four people in three zones, and their group, live three weeks by a moved clock.

Summer time begins on 29 March in Oslo, began on 8 March in Los Angeles, and never in Kathmandu.
What is expected is worked out here from the plan, with no code of the bot's.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from bot.storage.models import Chat, Member
from tests.support.days import Clock, rung, winning_line, winning_messages

OSLO, LOS_ANGELES, KATHMANDU = map(
    ZoneInfo, ("Europe/Oslo", "America/Los_Angeles", "Asia/Kathmandu")
)
FIRST, DAY = date(2026, 3, 16), timedelta(days=1)
DAYS = [FIRST + DAY * n for n in range(21)]
MORNING_POST = time(7, 30)
RESTARTS = [datetime(2026, 3, day, 3, tzinfo=UTC) for day in (19, 29)]
DOWNTIME = datetime(2026, 4, 2, 5, tzinfo=UTC), datetime(2026, 4, 2, 9, 30, tzinfo=UTC)
"""Over Oslo's morning, whose reminders are then too late."""
FORGETS = datetime(2026, 3, 31, 12, tzinfo=UTC)


@dataclass
class Person:
    name: str
    zone: ZoneInfo
    reminder: time
    plays_at: time
    plan: str
    """By day: Wins, wins with Help, only Tries, wins the day before Late, or stays away."""
    player: object = None
    wins: list = field(default_factory=list)

    def at(self, day, clock_time):
        return datetime.combine(day, clock_time, self.zone)

    def does(self, day):
        return self.plan[DAYS.index(day)]

    def run_after(self, day):
        return len(
            self.plan[: DAYS.index(day) + 1].translate(str.maketrans("HTL", "W..")).split(".")[-1]
        )


def cast():
    return [
        Person("Ada", OSLO, time(8), time(23, 40), "WWWWHWWWWWWWWWWWWWWWW"),
        Person("Bob", OSLO, time(20), time(12), "WW.LWTHWW..WWWWW.WWHW"),
        Person("Cyd", LOS_ANGELES, time(18), time(21), "WHW.........WW.WWWW.W"),
        Person("Dev", KATHMANDU, time(6, 15), time(0, 20), "WWW.WWHWWW.WWWWW....."),
    ]


def expected_reminders(person):
    days, unanswered = [], 0
    for day in DAYS:
        due, acts = person.at(day, person.reminder), person.does(day)
        is_won = acts in "WH" and person.plays_at < person.reminder
        if person.name == "Dev" and due > FORGETS:
            break
        if not is_won and not DOWNTIME[0] < due < DOWNTIME[1] - timedelta(hours=2):
            days.append(due)
            unanswered += 1
        unanswered = 0 if acts in "WHT" else unanswered
        if unanswered == 7:
            break
    return days


def card_moves(number):
    return sum(move != "D" for move in winning_line(number).split())


async def test_three_weeks(quiet_world, monkeypatch):
    world, people, deals = quiet_world, cast(), {}
    world.timing = replace(world.timing, sweep=0.02)
    clock = Clock(world, monkeypatch)
    clock.set(datetime.combine(FIRST, time(0, 5), KATHMANDU))
    await world.start_bot()
    for person in people:
        person.player = world.player(person.name)
        await person.player.sends("/set auto off", f"/set zone {person.zone.key}")
    for person in people[1:]:
        await person.player.sends("/set view text")
    ada, dev = people[0], people[3]
    group = world.group(ada.player)
    club = ada.player.inside(group)
    await club.sends("/set zone Oslo")
    (invitation,) = await club.sends("/daily")
    for person in people:
        await person.player.does(partial(person.player.person.follow, invitation.button("Play")))

    async def play(person, day):
        player, acts = person.player, person.does(day)
        await player.sends("/daily yesterday" if acts == "L" else "/daily")
        dealt = day - DAY * (acts == "L")
        assert f"The deal of {dealt.day} {dealt:%B}" in player.board.text
        number = (await player.game()).deal
        assert deals.setdefault(dealt, number) == number
        if acts in "HT":
            await player.sends("d", "u")
        if acts == "T":
            return
        before = {message.id for message in club.messages}
        await player.sends(*winning_messages(number))
        told = [message for message in club.messages if message.id not in before]
        if acts == "L":
            assert "A late win" in player.board.text and told == []
            return
        run = person.run_after(day)
        assert re.search(rf"\b{run} days? in a row", player.board.text), (person.name, day)
        (post,) = told
        assert post.silent
        assert f"{person.name} won in {card_moves(number)} card moves" in post.text
        assert ("with help" in post.text) == (acts == "H")
        person.wins.append((day, acts == "H"))

    async def morning(day):
        post = rung(club)[-1]
        assert post.text.startswith(f"The deal of {day.day} {day:%B}\n")
        best = [
            (helped, person.at(won, person.plays_at), person.name)
            for person in people
            for won, helped in person.wins
            if won == day - DAY
        ]
        shown = [line.split()[1].rstrip(":") for line in post.text.split("\n") if line[1:2] == "."]
        assert shown == [name for *_, name in sorted(best)[:3]], day

    async def table(sunday):
        week, all_time, _ = (await club.hears("/top")).split("\n\n")
        for text, since in ((week, sunday - 6 * DAY), (all_time, FIRST)):
            rows = []
            for person in people:
                wins = [(day, helped) for day, helped in person.wins if day >= since]
                wins = [each for each in wins if text is all_time or each[0] <= sunday]
                helped = sum(helped for _, helped in wins)
                moves = sum(card_moves(deals[day]) for day, _ in wins)
                line = f"{person.name}: {len(wins)} win{'s' * (len(wins) > 1)}"
                line += f", {helped} with help" * bool(helped)
                rows += [(helped - len(wins), -len(wins), moves, line)] if wins else []
            assert [line[3:] for line in text.split("\n")[1:]] == [row[3] for row in sorted(rows)]

    async def forget():
        assert any("Dev" in message.text for message in club.messages)
        (question,) = await dev.player.sends("/forget")
        await dev.player.taps("Yes", on=question)
        dev.wins.clear()

    async def nothing():
        pass

    events = [(moment, world.restart_bot) for moment in RESTARTS]
    events += [(DOWNTIME[0], world.stop_bot), (DOWNTIME[1], world.start_bot), (FORGETS, forget)]
    events += [(FORGETS + timedelta(seconds=90 * n), nothing) for n in range(1, 8)]
    events.append((ada.at(FIRST, time(0, 1)), partial(club.sends, "/remind 7:30")))
    posted = [ada.at(day, MORNING_POST) for day in DAYS if day != DOWNTIME[0].date()]
    events += [(moment, partial(morning, moment.date())) for moment in posted]
    events += [(ada.at(day, time(23, 55)), partial(table, day)) for day in DAYS[6::7]]
    for person in people:
        turn_on = partial(person.player.sends, f"/remind {person.reminder:%H:%M}")
        events.append((person.at(FIRST, time(0, 10)), turn_on))
        for day in DAYS:
            events.append((person.at(day, person.reminder), nothing))
            if person.does(day) != ".":
                events.append((person.at(day, person.plays_at), partial(play, person, day)))

    end = people[2].at(DAYS[-1], time(21, 30))
    for moment, event in sorted(events, key=lambda event: event[0]):
        if world.service and not DOWNTIME[0] < moment <= DOWNTIME[1]:
            await clock.goes_to(moment)
        else:
            clock.set(moment)
        await event()
        if event == world.start_bot:
            await clock.goes_to(moment)

    def minutes(player, until):
        return [m.date // 60 for m in rung(player) if m.date < until.timestamp()]

    for person in people:
        expected = [due.timestamp() // 60 for due in expected_reminders(person)]
        assert minutes(person.player, person.at(DAYS[-1], time.max)) == expected, person.name
    assert minutes(club, ada.at(DAYS[-1], time.max)) == [at.timestamp() // 60 for at in posted]
    assert len(set(deals.values())) == len(DAYS)
    assert [message.text for message in club.messages if "Dev" in message.text] == []
    assert (world.count(Member), world.count(Chat, Chat.id == dev.player.person.id)) == (3, 0)

    await clock.goes_to(end)
    bob = people[1].player
    assert (await bob.hears("/calendar march")).split("\n")[1:6] == [
        "4 days in a row. Best run 5",
        "Won without help: 16, 17, 18, 20, 23, 24, 27, 28, 29, 30, 31.",
        "Won: 22.",
        "Tried: 21.",
        "Missed: 19, 25, 26.",
    ]

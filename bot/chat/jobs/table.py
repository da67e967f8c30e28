"""Every kind of job, by the name that it is stored under."""

from typing import Any

from bot.chat.jobs import advice, ending, posts, reminder, replay, review
from bot.chat.jobs.kinds import SlowJob, TimedJob

_SLOW: tuple[SlowJob[Any, Any], ...] = (
    advice.HINT,
    advice.ODDS,
    advice.CHECK,
    advice.REWIND,
    ending.DIAGNOSIS,
    review.REVIEW,
    replay.REPLAY,
)
_TIMED: tuple[TimedJob, ...] = (posts.REWRITE, posts.PROGRESS, reminder.REMINDER)

SLOW_JOBS = {kind.name: kind for kind in _SLOW}
TIMED_JOBS = {kind.name: kind for kind in _TIMED}

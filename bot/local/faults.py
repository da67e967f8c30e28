"""Failures on demand."""

import asyncio
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal, Self

from bot.local.errors import ApiError, RawAnswer, bad_request, too_many_requests
from bot.local.model import Request

# Seconds, or an event that the test sets when it chooses.
Wait = float | asyncio.Event

_PAGE = "<html><head><title>{0}</title></head><body><h1>{0}</h1></body></html>"
_MALFORMED = {
    "html 200": (200, _PAGE.format("Log in to use this network")),
    "html 401": (401, _PAGE.format("401 Authorization Required")),
    "html 403": (403, _PAGE.format("403 Forbidden")),
    "html 404": (404, _PAGE.format("404 Not Found")),
    "html 429": (429, _PAGE.format("429 Too Many Requests")),
    "html 502": (502, _PAGE.format("502 Bad Gateway")),
    "json 403": (403, '{"message": "Forbidden"}'),
    "string 502": (502, '"Bad Gateway"'),
    "empty 200": (200, ""),
    "no result 200": (200, '{"ok": true}'),
    "cut 200": (200, '{"ok": true, "result": {"message_'),
}


@dataclass(frozen=True, slots=True)
class Fault:
    """One way for a request to go wrong. With `after`, the request has taken effect first."""

    kind: Literal["error", "drop", "hang", "delay", "slow", "late", "trickle"]
    after: bool = False
    wait: Wait = 0
    answer: ApiError | RawAnswer | None = None

    @classmethod
    def flood(cls, retry_after: int = 1, *, after: bool = False) -> Self:
        return cls("error", after, answer=too_many_requests(retry_after))

    @classmethod
    def error(cls, status: int = 502, description: str = "", *, after: bool = False) -> Self:
        answer = ApiError(status, description or HTTPStatus(status).phrase)
        return cls("error", after, answer=answer)

    @classmethod
    def bad_request(cls, reason: str) -> Self:
        return cls("error", answer=bad_request(reason))

    @classmethod
    def raw(cls, status: int, body: str, *, after: bool = False) -> Self:
        """Exactly this answer. A body that starts with "<" goes as HTML, any other as JSON."""
        return cls("error", after, answer=RawAnswer(status, body))

    @classmethod
    def malformed(cls, *, after: bool = False) -> dict[str, Self]:
        """Answers that look like a success or a verdict of Telegram's, and are neither."""
        return {name: cls.raw(*answer, after=after) for name, answer in _MALFORMED.items()}

    @classmethod
    def drop(cls, *, after: bool = False) -> Self:
        """The connection closes with no answer."""
        return cls("drop", after)

    @classmethod
    def hang(cls, *, after: bool = False) -> Self:
        """No answer, for as long as the bot waits."""
        return cls("hang", after)

    @classmethod
    def delay(cls, wait: Wait, *, after: bool = False) -> Self:
        """Held up in the network. It takes effect even if the bot gave up, over any newer edit."""
        return cls("delay", after, wait)

    @classmethod
    def slow(cls, wait: Wait) -> Self:
        """Held up inside Telegram, where a newer editMessageMedia cancels an unfinished one."""
        return cls("slow", wait=wait)

    @classmethod
    def late(cls, wait: Wait) -> Self:
        """The connection closes at once, and the request takes effect later."""
        return cls("late", wait=wait)

    @classmethod
    def trickle(cls, seconds: float) -> Self:
        """The answer comes in pieces over that time, so a timeout on each read never fires."""
        return cls("trickle", wait=seconds)


@dataclass(slots=True)
class Rule:
    fault: Fault
    method: str | None
    chat_id: int | None
    times: int | None
    skip: int
    hits: int = 0

    def release(self) -> None:
        """Let go of the requests that wait for the fault's event, and hold no more."""
        if not isinstance(self.fault.wait, asyncio.Event):
            raise TypeError("this fault waits for no event")
        self.times = self.hits
        self.fault.wait.set()

    def matches(self, request: Request) -> bool:
        method = request.method
        return (
            self.hits != self.times
            and (method == self.method if self.method else method != "getUpdates")
            and self.chat_id in (None, request.chat_id)
        )


class Faults:
    def __init__(self) -> None:
        # Asked about each request that no rule claims.
        self.hook: Callable[[Request], Fault | None] | None = None
        self._rules: list[Rule] = []

    def add(
        self,
        fault: Fault,
        *,
        method: str | None = None,
        chat_id: int | None = None,
        times: int | None = 1,
        skip: int = 0,
    ) -> Rule:
        """Let `skip` matching requests pass, then fail `times` of them, or all for None.

        Without a method, all but getUpdates match. The rule's `hits` counts what it has failed.
        """
        self._rules.append(Rule(fault, method, chat_id, times, skip))
        return self._rules[-1]

    def hold(
        self, method: str, *, chat_id: int | None = None, times: int | None = 1, after: bool = False
    ) -> Rule:
        """Keep matching requests in flight until the rule's `release`."""
        fault = Fault.delay(asyncio.Event(), after=after)
        return self.add(fault, method=method, chat_id=chat_id, times=times)

    def chaos(self, seed: int, rate: float, faults: Sequence[Fault]) -> None:
        """Fail that share of all requests, each in one of these ways."""
        chance = random.Random(seed)
        self.hook = lambda _: chance.choice(faults) if chance.random() < rate else None

    def clear(self) -> None:
        self.hook = None
        self._rules.clear()

    def choose(self, request: Request) -> Fault | None:
        for rule in self._rules:
            if not rule.matches(request):
                continue
            if rule.skip:
                rule.skip -= 1
                continue
            rule.hits += 1
            return rule.fault
        return self.hook(request) if self.hook else None


async def pause(wait: Wait) -> None:
    if isinstance(wait, asyncio.Event):
        await wait.wait()
    elif wait:
        await asyncio.sleep(wait)

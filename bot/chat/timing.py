"""How long Kabal waits, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Timing:
    request: float = 20
    """For Telegram's answer. Its server may itself sleep through 8 s of flood waits."""
    sweep: float = 1
    """Between looks for stored work that nobody is doing."""
    first_retry: float = 0.5
    longest_retry: float = 300
    webhook_check: float = 30
    """Between looks at whether Telegram still sends updates here."""
    hint: float = 3
    check: float = 5
    rewind: float = 10
    coach: float = 1
    """For a fair hint. The odds, which are of many moves, get three times that."""
    typing_after: float = 1
    """Of thinking, before the chat shows that the bot is at work."""
    typing_again: float = 4.5
    """Telegram shows it for 5 s."""
    goodbye: float = 8
    """For the work in hand after SIGTERM. Docker kills at 10."""

    @property
    def request_ends(self) -> float:
        """After this, a request that was given up on can no longer take effect."""
        return 1.5 * self.request

    @property
    def takeover(self) -> float:
        """A replica that is silent for this long is taken to be frozen, and loses its locks."""
        return min(max(self.request_ends, 3), 30)

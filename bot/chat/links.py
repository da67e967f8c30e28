"""A deal as a short code, in buttons and links. Old chats hold these, so no form may change."""

import re
from urllib.parse import quote, urlencode

from bot.engine import Rules, Scoring
from bot.engine.deals import parse_deal_number
from bot.play.dealing import DealKind, DealRequest

TOKEN = "[0-9a-f]{16}"
_DEAL = "([1-9][0-9]{0,20})?-([13])([13u])([nsv])([rweh])"
_LINK = re.compile(f"(?P<deal>{_DEAL})(?:-(?P<token>{TOKEN}))?")
_SCORINGS = {scoring[0]: scoring for scoring in Scoring}
_KINDS: dict[str, DealKind] = {"r": "random", "w": "winnable", "e": "easy", "h": "hard"}


def deal_code(request: DealRequest) -> str:
    """For example `4711-1unr`: the deal, then draw, passes, scoring and kind by their initials."""
    rules, number = request.rules, request.number or ""
    return f"{number}-{rules.draw}{rules.passes or 'u'}{rules.scoring[0]}{request.kind[0]}"


def read_deal_code(code: str) -> DealRequest | None:
    parts = re.fullmatch(_DEAL, code)
    if not parts:
        return None
    digits, draw, passes, scoring, kind = parts.groups()
    number = parse_deal_number(digits) if digits else None
    if digits and not number:
        return None
    rules = Rules(int(draw), None if passes == "u" else int(passes), _SCORINGS[scoring])
    return DealRequest(rules, number, _KINDS[kind])


def deal_link(bot_name: str, number: int | None, rules: Rules, token: str | None = None) -> str:
    """It holds the deal itself, so it still deals after its challenge has been forgotten.

    Only a group's daily has no number, if it was posted before anyone had had it dealt.
    """
    link = f"https://t.me/{bot_name}?start={deal_code(DealRequest(rules, number))}"
    return f"{link}-{token}" if token else link


def share_link(link: str, text: str) -> str:
    """It opens Telegram's chat picker."""
    return "https://t.me/share/url?" + urlencode({"url": link, "text": text}, quote_via=quote)


def read_link(parameter: str) -> tuple[int | None, Rules, str | None] | None:
    parts = _LINK.fullmatch(parameter.lower())
    deal = read_deal_code(parts["deal"]) if parts else None
    if not (parts and deal and (deal.number or parts["token"])):
        return None
    return deal.number, deal.rules, parts["token"]

"""The page's own words. Whoever serves the page brings the translations."""

from collections.abc import Mapping
from dataclasses import dataclass, field

WORDS = {
    "addBot": "Add the bot to the group",
    "attach": "Send a file",
    "badFile": "That file is empty or larger than 20 MB.",
    "cancel": "Cancel",
    "chats": "Chats",
    "commands": "Commands",
    "connected": "bot",
    "connecting": "connecting…",
    "copied": "Copied",
    "darkTheme": "Dark chat",
    "group": "group",
    "language": "Your language in Telegram",
    "message": "Message",
    "messages": "Messages",
    "noAnswer": "The bot didn't answer.",
    "notSent": "Not sent. Is “kabal try” still running?",
    "ok": "OK",
    "options": "Players, chats and theme",
    "photo": "Picture",
    "playAs": "Play as",
    "rang": "With sound",
    "reply": "Reply",
    "send": "Send",
    "shareWith": "Send to",
    "start": "Start",
    "today": "Today",
    "typing": "typing…",
    "unread": "New messages",
    "you": "You",
}


@dataclass(frozen=True, slots=True)
class PageLanguage:
    code: str  # an IETF tag such as "pt-br", which the bot gets as the user's language_code
    name: str  # in the language itself
    words: Mapping[str, str] = field(
        default_factory=dict
    )  # by the keys of WORDS; the rest is English
    aliases: tuple[str, ...] = ()  # other tags that pick it, when a browser asks for them


ENGLISH = PageLanguage("en", "English")

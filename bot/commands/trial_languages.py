"""The languages of the chat page in `kabal try`."""

from bot.local.page.words import ENGLISH, PageLanguage

_NORWEGIAN = {
    "addBot": "Legg boten til i gruppen",
    "attach": "Send en fil",
    "badFile": "Filen er tom eller større enn 20 MB.",
    "cancel": "Avbryt",
    "chats": "Samtaler",
    "commands": "Kommandoer",
    "connecting": "kobler til …",
    "copied": "Kopiert",
    "darkTheme": "Mørk samtale",
    "group": "gruppe",
    "language": "Språket ditt i Telegram",
    "message": "Melding",
    "messages": "Meldinger",
    "noAnswer": "Boten svarte ikke.",
    "notSent": "Ikke sendt. Kjører «kabal try» fortsatt?",
    "options": "Spillere, samtaler og tema",
    "photo": "Bilde",
    "playAs": "Spill som",
    "rang": "Med lyd",
    "reply": "Svar",
    "shareWith": "Send til",
    "today": "I dag",
    "typing": "skriver …",
    "unread": "Nye meldinger",
    "you": "Du",
}


def page_languages() -> list[PageLanguage]:
    return [ENGLISH, PageLanguage("nb", "Norsk", _NORWEGIAN, aliases=("nn", "no"))]

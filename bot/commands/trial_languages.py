"""The languages of the chat page in `kabal try`."""

from bot.local.page.words import WORDS, PageLanguage
from bot.locales import languages


def page_text(key: str) -> str:
    return f"trial page|{WORDS[key]}"


def page_languages() -> list[PageLanguage]:
    return [
        PageLanguage(
            language.code,
            language.name,
            {key: language.text(page_text(key)) for key in WORDS},
            language.app_codes[1:],
        )
        for language in languages().values()
    ]

"""The languages. English is the source, and every `.po` file in this folder is one more."""

import gettext
import io
import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent
ENGLISH = "en"

_CONTEXT = re.compile(r"([\w ]+)\|")


def N_(text: str) -> str:
    """Mark a text for translation, which happens where it is used."""
    return text


# Translators: Not "English" in your language, but your language's name for itself.
_NAME = N_("language name|English")
# Translators: The codes of the Telegram apps that get this language, with commas between, such
# as "nb, no, nn" or "pt-br, pt". The file's own name counts too.
_APP_CODES = N_("language codes|en")


def split_context(source: str) -> tuple[str | None, str]:
    """`button|Draw` is the text `Draw` in the context `button`."""
    context = _CONTEXT.match(source)
    return (context[1], source[context.end() :]) if context else (None, source)


def placeholders(text: str) -> set[str]:
    """Each with its conversion and format, so that a changed one differs. Raises ValueError."""
    fields = Formatter().parse(text)
    return {name + (how or "") + (form or "") for _, name, form, how in fields if name is not None}


def forms_of(text: object) -> list[str]:
    """A text or a translation of a catalogue, as one string for each plural form."""
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


class Language:
    def __init__(self, code: str, path: Path | None = None) -> None:
        self.code, self.path = code, path

    @cached_property
    def name(self) -> str:
        return self.own_text(_NAME) or (self.path and self.code) or split_context(_NAME)[1]

    @cached_property
    def app_codes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.code, *map(_as_code, self.own_words(_APP_CODES))]))

    @cached_property
    def locale(self) -> Locale:
        """For dates. One that Babel doesn't know gets the English ones."""
        return (self.path and _known_locale(self.code)) or Locale("en", "GB")

    def name_in(self, other: "Language") -> str:
        known = _known_locale(self.code)
        return (known and known.get_display_name(other.locale)) or self.name

    def text(self, source: str) -> str:
        return self.own_text(source) or split_context(source)[1]

    def plural(self, one: str, many: str, n: int) -> str:
        context, one = split_context(one)
        if context:
            return self._translations.npgettext(context, one, many, n)
        return self._translations.ngettext(one, many, n)

    def own_text(self, source: str) -> str:
        """The translation, and nothing where the file has none."""
        return self._texts.get(split_context(source), "")

    def own_words(self, source: str) -> list[str]:
        return _listed(self.own_text(source))

    def words(self, source: str) -> list[str]:
        """A text that lists words, with commas between."""
        return _listed(self.text(source))

    @cached_property
    def _catalogue(self) -> Catalog:
        """The sound translations. For any other, English is better than a fault."""
        catalogue = read_catalogue(self.path) if self.path else Catalog()
        for entry in list(catalogue)[1:]:
            if not _is_sound(entry):
                catalogue.delete(entry.id, entry.context)
        return catalogue

    @cached_property
    def _texts(self) -> dict[tuple[str | None, str], str]:
        entries = list(self._catalogue)[1:]
        return {(e.context, forms_of(e.id)[0]): forms_of(e.string)[0] for e in entries}

    @cached_property
    def _translations(self) -> gettext.NullTranslations:
        compiled = io.BytesIO()
        # Without a locale Babel would leave the header's plural forms out.
        self._catalogue.locale = self.locale
        write_mo(compiled, self._catalogue)
        compiled.seek(0)
        return gettext.GNUTranslations(compiled)


@cache
def languages() -> Mapping[str, Language]:
    """By code, English first. The file `pt_BR.po` has the code `pt-br`."""
    found = [Language(_as_code(path.stem), path) for path in sorted(FOLDER.glob("[a-zA-Z]*.po"))]
    return {language.code: language for language in (Language(ENGLISH), *found)}


def language(code: str) -> Language:
    """English where a chat's language has lost its file."""
    return languages().get(code) or languages()[ENGLISH]


def language_of(app_code: str | None) -> str | None:
    """The language for a user's Telegram app: that of its region, else of its language."""
    if not app_code:
        return None
    code = _as_code(app_code)
    while code and code not in by_app_code():
        code = code.rpartition("-")[0]
    return by_app_code().get(code, ENGLISH)


@cache
def by_app_code() -> Mapping[str, str]:
    """A file's own name wins over another file's claim to it."""
    claimed = {code: each.code for each in languages().values() for code in each.app_codes}
    return claimed | {code: code for code in languages()}


def read_catalogue(path: Path) -> Catalog:
    """Plural forms are Babel's for the language, unless the header gives others."""
    # Some editors put a mark before the first line.
    text = io.StringIO(path.read_text(encoding="utf-8-sig"))
    return read_po(text, locale=_known_locale(_as_code(path.stem)), ignore_obsolete=True)


def _is_sound(entry: Message) -> bool:
    known = placeholders("".join(forms_of(entry.id))) | ({"n"} if entry.pluralizable else set())
    try:
        return not entry.fuzzy and all(
            t and placeholders(t) <= known for t in forms_of(entry.string)
        )
    except ValueError:
        return False


def _known_locale(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def _as_code(text: str) -> str:
    return text.lower().replace("_", "-")


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]

"""`make locales`: bring the template and every language's file in step with the source.

`make locales ARGS=sv` starts a new language first.
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from bot.chat.handlers.routes import COMMANDS
from bot.chat.preferences import SETTINGS
from bot.commands.trial_languages import page_text
from bot.local.page.words import WORDS
from bot.locales import FOLDER, forms_of, read_catalogue, split_context

TEMPLATE = FOLDER / "template.pot"
OPTIONAL = ("command", "typed", "rank after on")
"""The contexts of the lists of words that a language may leave empty."""

_KEYWORDS = {"say": None, "N_": None, "plural": (1, 2)}
_HEADER = b"""\
# Kabal, a solitaire game in a Telegram chat. docs/languages.md says how to translate this file.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"\
"""


def source_texts() -> Catalog:
    template = Catalog()
    found = extract_from_dir(
        FOLDER.parent, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, source, note, _ in found:
        one, *many = forms_of(source)
        context, one = split_context(one)
        template.add(
            (one, *many) if many else one,
            locations=[(f"bot/{file}", None)],  # type: ignore[list-item]
            auto_comments=[" ".join(note)] if note else [],
            context=context,
        )
    for source, remark in _declared_texts():
        context, text = split_context(source)
        template.add(text, auto_comments=[remark], context=context)
    return template


def _declared_texts() -> Iterator[tuple[str, str]]:
    """Those that follow from a table in the source, each with its note."""
    for setting in SETTINGS.values():
        yield setting.name_text, f"Names for /set {setting.name}, with commas. The first is shown."
        for value, label, _ in setting.choices:
            if text := setting.value_text(value):
                yield text, f"Names for /set {setting.name} {value} (“{split_context(label)[1]}”)."
    for command in COMMANDS.values():
        yield command.aliases, f"Other names for /{command.name}, of one word each. May be empty."
    for key in WORDS:
        yield page_text(key), f"On the page of `kabal try`, which imitates Telegram: {key}."


def missing(catalogue: Catalog) -> list[str]:
    """The source texts that the catalogue must translate and doesn't."""
    texts = []
    for source in list(source_texts())[1:]:
        entry = catalogue.get(source.id, source.context)
        is_done = entry and not entry.fuzzy and all(forms_of(entry.string))
        if not is_done and source.context not in OPTIONAL:
            texts.append(forms_of(source.id)[0])
    return texts


def template_content() -> bytes:
    return _HEADER + _entries(source_texts(), with_files=True)


def update(path: Path) -> None:
    catalogue = read_catalogue(path)
    catalogue.update(source_texts(), no_fuzzy_matching=True)
    # Babel's own header is full of placeholders and dates, so the file keeps the one it has.
    header = path.read_text(encoding="utf-8-sig").rstrip().partition("\n\n")[0]
    path.write_bytes(header.encode() + _entries(catalogue, with_files=False))
    print(f"{path.name}: {len(missing(catalogue))} to translate")


def start(path: Path) -> None:
    path.write_bytes(_HEADER)
    plural_forms = read_catalogue(path).plural_forms
    lines = f'\n"Language: {path.stem}\\n"\n"Plural-Forms: {plural_forms}\\n"\n'
    path.write_bytes(_HEADER + lines.encode())


def _entries(catalogue: Catalog, *, with_files: bool) -> bytes:
    for entry in catalogue:
        # Babel guesses these from the text, and each version guesses differently.
        entry.flags -= {"python-format", "python-brace-format"}
    written = io.BytesIO()
    write_po(
        written,
        catalogue,
        width=100,
        no_location=not with_files,
        omit_header=True,
        ignore_obsolete=True,
    )
    return b"\n\n" + written.getvalue().rstrip() + b"\n"


def main(new_codes: list[str]) -> None:
    TEMPLATE.write_bytes(template_content())
    for code in new_codes:
        if not (path := FOLDER / f"{code}.po").exists():
            start(path)
    for path in sorted(FOLDER.glob("*.po")):
        update(path)


if __name__ == "__main__":
    main(sys.argv[1:])

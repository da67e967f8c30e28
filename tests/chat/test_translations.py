import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.chat.preferences import SETTINGS
from bot.chat.words import APP_LANGUAGES, Words
from bot.engine import ToColumn, deal
from bot.engine.cards import DECK
from bot.engine.typed import play_script, read_message
from bot.locales.__main__ import FOLDER, source_texts

TRANSLATED = [language for language in SETTINGS["language"].values if language != "en"]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fixed_parts(text):
    fields = {field for _, field, _, _ in Formatter().parse(text) if field}
    return fields, set(re.findall(r"(?<!\w)/[a-z]+", text))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_the_same_fields_and_commands(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]

    assert {entry.id for entry in entries} == {entry.id for entry in source_texts() if entry.id}
    for entry in entries:
        assert not entry.fuzzy, entry.id
        for source, translation in zip(forms(entry.id), forms(entry.string), strict=True):
            assert translation, source
            assert fixed_parts(translation) == fixed_parts(source)


def test_every_language_can_be_chosen_and_has_a_catalogue():
    assert set(APP_LANGUAGES.values()) == set(SETTINGS["language"].values)
    assert {path.stem for path in FOLDER.glob("*.po")} == set(TRANSLATED)


@pytest.mark.parametrize("language", SETTINGS["language"].values)
def test_every_card_s_name_can_be_typed(language):
    words, table = Words(language, spoken=True), deal(1)

    for card in DECK:
        (part,) = read_message(words.card(card)).parts
        assert part.instruction.source == card
    move = ToColumn(table.column(5).up[0], 4)
    assert play_script(table, read_message(words.move(table, move))).refused.why.card == move.card

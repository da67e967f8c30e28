"""Every language file that is found, read without a bot."""

import ast
import re

import pytest

from bot.chat.dates.zones import read_zone
from bot.chat.handlers.command_words import Option, read_deal_options, read_setting
from bot.chat.handlers.routes import COMMANDS, command_named
from bot.chat.handlers.zone import after_its_name
from bot.chat.move_words import vocabulary_of
from bot.chat.preferences import SETTINGS, Effect
from bot.chat.words import Words
from bot.engine import ToColumn, ToFoundation, deal
from bot.engine.cards import DECK
from bot.engine.typed import NotUnderstood, play_script, read_message
from bot.locales import forms_of, language_of, languages, placeholders, read_catalogue
from render import missing_letters
from tools import locales as tool

FILES = [code for code, language in languages().items() if language.path]
each_file = pytest.mark.parametrize("code", FILES)
each_language = pytest.mark.parametrize("code", languages())


def translations(code):
    """Each form that the file translates, with its context and its source."""
    for entry in list(read_catalogue(languages()[code].path))[1:]:
        for text in filter(None, forms_of(entry.string)):
            yield entry.context, forms_of(entry.id)[-1], text


def test_the_template_is_in_step_with_the_source():
    def entries(catalogue):
        return {(entry.context, entry.id) for entry in catalogue}

    assert entries(read_catalogue(tool.TEMPLATE)) == entries(tool.source_texts()), "make locales"


def test_no_text_is_hidden_in_an_f_string():
    """Before Python 3.12, Babel doesn't look into one, so the text would stay English."""
    listed = {
        "|".join(filter(None, (entry.context, forms_of(entry.id)[0])))
        for entry in read_catalogue(tool.TEMPLATE)
    }
    said = {
        node.args[0].value
        for path in tool.FOLDER.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("say", "plural")
        if isinstance(node.args[0], ast.Constant)
    }

    assert "Draw" in said and said - listed == set()


@each_file
def test_no_text_is_missing(code):
    assert tool.missing(read_catalogue(languages()[code].path)) == []


@each_file
def test_placeholders_commands_and_backticks_are_kept(code):
    def fixed(text):
        return placeholders(text), set(re.findall(r"(?<!\w)/[a-z]+", text)), text.count("`")

    assert [text for _, source, text in translations(code) if fixed(text) != fixed(source)] == []


@each_file
def test_the_pictures_font_has_every_letter(code):
    """Which texts are drawn changes, so all must be fit for it, apart from their source's signs."""
    lacking = {
        letter
        for context, source, text in translations(code)
        for letter in missing_letters("".join(set(text) - set(source)))
        if context not in tool.OPTIONAL and letter not in "♠♥♣♦→"
    }

    assert lacking == set()


@each_file
def test_the_file_is_picked_by_its_own_codes_and_names_its_own_commands(code):
    language = languages()[code]

    assert {language_of(app_code) for app_code in language.app_codes} == {code}
    for command in COMMANDS.values():
        for alias in language.own_words(command.aliases):
            assert re.fullmatch(r"\w+", alias), alias
            assert command_named(alias) is command, alias


@each_language
def test_the_text_view_s_cards_and_moves_can_be_typed(code):
    words, table, vocabulary = Words(code, spoken=True), deal(1), vocabulary_of(languages()[code])

    for card in DECK:
        (part,) = read_message(words.card(card), vocabulary).parts
        assert part.instruction.source == card, part.text
    card = table.column(5).up[0]
    for move in (ToColumn(card, 4), ToFoundation(card)):
        script = read_message(words.move(table, move), vocabulary)
        assert (
            play_script(table, script).refused.why
            == play_script(table, read_message(str(move))).refused.why
        )
    to_column = words.say("{card} to column {column}", card=words.card(card), column=4)
    assert read_message(to_column, vocabulary).parts[0].instruction.target.number == 4


@each_language
@pytest.mark.parametrize(
    "label", ["Draw", "Next playable", "See all", "Finish", "Undo", "Redo", "Hint", "Restart"]
)
def test_a_button_s_word_is_read_among_typed_moves(code, label):
    def meaning(reading):
        return (
            [part.instruction for part in reading.parts] if hasattr(reading, "parts") else reading
        )

    own = read_message(Words(code).say(label), vocabulary_of(languages()[code]))

    assert not isinstance(own, NotUnderstood)
    assert meaning(own) == meaning(read_message(label))


@each_language
def test_every_choice_can_be_typed_by_its_names_and_as_its_button_puts_it(code):
    words = Words(code)
    for setting in SETTINGS.values():
        name = setting.typed_name(words)
        assert read_setting(name, words.catalogue) is setting, name
        for value in setting.values:
            label = setting.label_in(value, words)
            named = f"{name} {setting.typed_value(value, words)}"
            for text in (label, f"{name} {label}", named, f"{setting.name} {value}"):
                assert read_setting(text, words.catalogue) == [Option(setting, value)], text
                if setting.effect is Effect.NEXT_DEAL:
                    options = read_deal_options(text, words.catalogue)
                    assert (options.number, options.settings) == (None, {setting.name: value}), text


@each_language
def test_the_examples_of_new_and_set_in_its_texts_are_understood(code):
    language = languages()[code]
    texts = "\n".join(language.text(forms_of(entry.id)[0]) for entry in tool.source_texts())
    examples = re.findall(r"`/(new|set) ([^`{]+)`", texts)

    assert examples
    for command, words in examples:
        if command == "set" and (place := after_its_name(words)):
            assert len(read_zone(place, 0, language)) == 1, words
        elif command == "set":
            assert len(read_setting(words, language)) == 1, words
        else:
            assert hasattr(read_deal_options(words, language), "settings"), words

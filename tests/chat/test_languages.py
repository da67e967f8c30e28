"""Every language in the running bot, and a made-up one that is added by its file alone."""

import re
import shutil
from dataclasses import replace

import pytest

from bot.chat.board.compose import compose
from bot.chat.handlers.routes import COMMANDS
from bot.chat.words import Words
from bot.locales import FOLDER, Language, languages
from bot.play.events import EventKind, LastEvent
from bot.play.lessons import Lesson
from bot.solver import Verdict
from tests.chat import test_translations as checks
from tests.chat.games import STUCK_DEAL, STUCK_LINE, press_first
from tests.chat.test_board import action_of, buttons_of, view_of
from tests.chat.test_translations import each_language
from tests.engine.playing import sample_tables
from tests.support.process import BotProcess

LONGEST_LABEL = {1: 44, 2: 22, 3: 14, 4: 8}
"""By the buttons in the row, as docs/languages.md says."""
SHORT_WIN = 2
MADE_UP = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);\n"

msgctxt "language name"
msgid "English"
msgstr "Qirrish"

msgctxt "language codes"
msgid "en"
msgstr "qq, qz-ab"

msgctxt "command"
msgid "new"
msgstr "frisko"

msgctxt "setting name"
msgid "theme"
msgstr "lumo"

msgctxt "setting value"
msgid "dark"
msgstr "murko"

msgctxt "typed"
msgid "draw, draw a card, turn over"
msgstr "plok"

msgid "Deal a new game"
msgstr "Frisko ludo"

msgid "Deal {deal}"
msgstr "Šuflo {deal}"

msgid "Finish"
msgstr "Zumpa"

msgid "You won!"
msgstr "Ŧriumfő!"

msgid "Took back {n} turn."
msgid_plural "Took back {n} turns."
msgstr[0] "{n} retro."
msgstr[1] "{n} retroj."
msgstr[2] "{n} retrom."
"""


def too_long(rows):
    return {label for row in rows for label in row if len(label) > LONGEST_LABEL[len(row)]}


def labels_of(message):
    return [[button.text for button in row] for row in message.keyboard]


def menu_of(player):
    return {entry["command"]: entry["description"] for entry in player.person.menu}


async def test_a_made_up_language_is_added_by_one_file_and_played_in(quiet_world, tmp_path):
    # The process starts in this folder, so it runs the copy.
    shutil.copytree(FOLDER.parent, tmp_path / "bot")
    (tmp_path / "migrations").symlink_to(FOLDER.parent.parent / "migrations")
    (tmp_path / "bot/locales/qq.po").write_text(MADE_UP, encoding="utf-8")
    quirin, ada = quiet_world.player("Quirin", "qz-AB"), quiet_world.player("Ada")

    async with BotProcess(quiet_world, tmp_path / "bot.log") as bot:
        assert (await quirin.hears(f"/frisko {SHORT_WIN}")).startswith(f"Šuflo {SHORT_WIN} · Draw")
        await quirin.sends(*["plok"] * 6)
        for count, answer in ((1, "1 retro."), (2, "2 retroj."), (3, "3 retrom.")):
            assert answer in [message.text for message in await quirin.sends(f"/undo {count}")]
        assert await quirin.hears("/set lumo murko") == "Saved: Dark table."
        assert (await press_first(quirin))[-1] == "Zumpa"
        assert (await quirin.game()).table().is_won and quirin.board.photo

        assert await ada.hears("/set qirrish") == "Saved: Qirrish."
        await quiet_world.telegram.until(lambda: menu_of(ada).get("new") == "Frisko ludo")
    assert "Traceback" not in bot.log


@each_language
async def test_a_whole_game_is_played_and_every_reply_s_buttons_fit(world, code):
    player, words, rows = world.player("Kari", code), Words(code), []
    await player.sends(f"/new {SHORT_WIN}")

    pressed = await press_first(player, each=lambda: rows.extend(labels_of(player.board)))

    won = words.plural(
        "🎉 You won in {n} move!", "🎉 You won in {n} moves!", len((await player.game()).moves)
    )
    assert won in player.board.text and pressed[-1] == words.say("Finish")
    await player.sends("/set auto off", STUCK_DEAL, STUCK_LINE)
    # The last two take long to make, and the tests of their own play them.
    for command in (name for name in COMMANDS if name not in ("review", "replay")):
        for reply in await player.sends(f"/{command}"):
            rows += labels_of(reply)
            for button in reply.buttons:
                if re.fullmatch(r"r:(settings|help):.*:\w+", button.data or ""):
                    await player.taps(button, on=reply)
                    rows += labels_of(player.last)
    assert too_long(rows) == set()


@each_language
def test_every_board_s_buttons_fit(code):
    events = [
        LastEvent(EventKind.DEALT, previous_game=1, previous_lost=True),
        LastEvent(EventKind.CHECKED, verdict=Verdict.UNWINNABLE),
        LastEvent(EventKind.REWOUND, rewound_from=1),
        LastEvent(EventKind.RESUMED, lesson=Lesson.AUTO_MORE),
    ]
    tables = [*sample_tables()[::60], sample_tables()[-1]]
    views = [view_of(table, event, language=code) for table in tables for event in events]
    boards = [compose(replace(v, page=page), as_text=False) for v in views for page in (-1, 0, 1)]

    rows = ([button["text"] for button in row] for board in boards for row in board.keyboard)
    assert too_long(rows) == set()


@each_language
@pytest.mark.parametrize("as_text", [False, True])
def test_moves_differ_in_what_a_phone_shows_of_their_buttons(code, as_text):
    for table in sample_tables()[::30]:
        buttons = buttons_of(view_of(table, language=code), as_text)
        starts = [button["text"][:36] for button in buttons if action_of(button)]

        assert len(set(starts)) == len(starts), starts


@each_language
def test_a_draw_and_a_move_have_different_words(code):
    def words_in(text):
        return set(re.findall(r"[^\W\d]{3,}", text.lower()))

    words = Words(code)
    counts = " ".join([*map(words.moves, (1, 2, 6)), words.say("Moves {n}", n=6)])

    assert not words_in(words.say("Draw {n}", n=3)) & words_in(counts)


@each_language
async def test_the_menu_and_description_follow_the_app_and_the_menu_a_chosen_language(world, code):
    def is_english(description):
        return description.startswith("Klondike solitaire, right here") if description else None

    native, ada = world.player("Kari", code), world.player("Ada")
    expected = Words(code).say("Deal a new game")
    await world.telegram.until(lambda: menu_of(native).get("new") == expected)
    profile = world.telegram.profile
    await world.telegram.until(
        lambda: is_english(profile.description(native.person.user)) is (code == "en")
    )

    await ada.sends(f"/set language {code}")

    assert menu_of(ada) == menu_of(native)
    assert 8 <= len(menu_of(ada)) <= 12 and menu_of(ada).keys() <= COMMANDS.keys()


@pytest.mark.parametrize(
    ("source", "fault", "check"),
    [
        ("You won!", "勝利!", checks.test_the_pictures_font_has_every_letter),
        ("You won!", "", checks.test_no_text_is_missing),
        ("Deal {deal}", "Giv {giv}", checks.test_placeholders_commands_and_backticks_are_kept),
        ("Deal {deal}", "Giv", checks.test_placeholders_commands_and_backticks_are_kept),
        ("Undo", "Ta det siste tilbake", test_every_board_s_buttons_fit),
    ],
    ids=["glyph", "missing text", "changed placeholder", "lost placeholder", "long label"],
)
def test_a_fault_in_a_file_fails_its_check(monkeypatch, tmp_path, source, fault, check):
    path, sound = tmp_path / "nb.po", languages()["nb"]
    before, after = (f'msgid "{source}"\nmsgstr "{text}"' for text in (sound.text(source), fault))
    path.write_text(sound.path.read_text("utf-8").replace(before, after), "utf-8")
    monkeypatch.setitem(languages(), "nb", Language("nb", path))

    with pytest.raises(AssertionError):
        check("nb")

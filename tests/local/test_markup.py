"""HTML, commands and links, as text with entities."""

import re

import pytest

from bot.local import Entity
from bot.local.markup import MarkupError, finish, parse_html


def test_nested_tags_are_measured_in_utf16_after_trimming():
    source = ' 🏠<B>a<i>&lt;&#x1F3E0;</i></b><a href="https://t.me/x?a=1&amp;b">&nbsp;</a> & \n'
    assert finish(*parse_html(source)) == (
        "🏠a<🏠&nbsp; &",
        (
            Entity("bold", 2, 4),
            Entity("italic", 3, 3),
            Entity("text_link", 6, 6, "https://t.me/x?a=1&b"),
        ),
    )


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("ø<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2 > 0", 'Unsupported start tag "" at byte offset 2'),
        ("<b", "Unclosed start tag at byte offset 0"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler"'),
    ],
)
def test_bad_markup_is_refused_in_telegrams_words(source, complaint):
    with pytest.raises(MarkupError, match=re.escape(complaint)):
        parse_html(source)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("/new 7", [("bot_command", 0, 4)]),
        ("🏠 /m@KabalBot, /undo.", [("bot_command", 3, 11), ("bot_command", 16, 5)]),
        ("and/or /a/b /fullfør", []),
        ("See https://t.me/a?start=b.", [("url", 4, 22)]),
        ("<code>/new</code>", [("code", 0, 4)]),
    ],
)
def test_commands_and_links_are_marked_where_telegram_marks_them(source, found):
    assert finish(*parse_html(source))[1] == tuple(Entity(*entity) for entity in found)

"""Undo what editors, mail and chats do to a text, keeping its line numbers."""

import codecs
import re

_BOMS = (
    # UTF-32's mark starts with UTF-16's, so it is tried first.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
# Unicode's default ignorable code points, and two that old editors leave behind.
_INVISIBLE = re.compile(
    "[\0\x1a\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_PUNCTUATION = re.compile(r"""[`"'“”„‘’«»*~,;:=]""")
_QUOTE_MARGIN = re.compile(r"^[> \t]*>", re.MULTILINE)


def decode(data: bytes) -> str:
    for marks, encoding in _BOMS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # Unmarked UTF-16 gives itself away: every other byte of Latin text is zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def visible(text: str) -> str:
    """The text as it looks: without invisible marks, and with a space for each blank letter."""
    return _BLANK.sub(" ", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """One kind of line end, and spaces for quotation marks, code fences and separators."""
    text = _LINE_END.sub("\n", visible(text)).replace("&gt;", ">")
    return _PUNCTUATION.sub(" ", _QUOTE_MARGIN.sub("", text))

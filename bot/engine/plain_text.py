"""Undo what editors, mail and chats do to a text file, keeping its line numbers."""

import codecs
import re

_BOMS = (
    # UTF-32's mark starts with UTF-16's, so it is tried first.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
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


def tidy(text: str) -> str:
    """One kind of line end, and spaces for quotation marks, code fences and separators."""
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text)).replace("&gt;", ">")
    return _PUNCTUATION.sub(" ", _QUOTE_MARGIN.sub("", text))

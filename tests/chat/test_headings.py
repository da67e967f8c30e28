def utf16(text):
    return text.encode("utf-16-le")


def bold_parts(message):
    """Each with the text before it. Telegram counts in UTF-16 units, where an emoji takes two."""
    units = utf16(message.text)
    return [
        (units[: 2 * e.offset].decode("utf-16-le"), units[2 * e.offset :][: 2 * e.length])
        for e in message.entities
        if e.type == "bold"
    ]


async def test_bold_covers_whole_lines_also_after_an_emoji(ada):
    messages = await ada.sends("/new 1", "/help", "/rules", "/privacy", "/stats", "/challenge")
    await ada.taps("Buttons", on=messages[1])
    messages += ada.messages

    before_headings = ""
    for message in messages:
        lines = [utf16(line) for line in message.text.split("\n")]
        for before, heading in bold_parts(message):
            assert heading in lines
            before_headings += before
    assert len(utf16(before_headings)) > 2 * len(before_headings), "no heading follows an emoji"

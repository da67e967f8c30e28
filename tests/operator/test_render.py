"""`kabal render`."""

import asyncio
from pathlib import Path

from PIL import Image

from tests.operator.command import complaints, kabal

GAME = "kabal 1\ndeal 1\ndraw 1\npasses unlimited\nscoring none\nmoves D 4H>3 3C>3\nAH>F QD>5\n"


async def picture(name, *arguments):
    assert (await kabal("render", *arguments, "-o", f"{name}.png")).success == ""
    with Image.open(f"{name}.png") as image:
        assert image.format == "PNG"
        return image.convert("RGB").tobytes()


def save(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


async def test_a_game_file_gives_one_picture_however_it_was_saved():
    dealt, plain, notepad, wide = await asyncio.gather(
        picture("dealt", 1),
        picture("plain", save("plain.txt", GAME)),
        picture("notepad", save("notepad.txt", GAME.replace("\n", "\r\n"), "utf-8-sig")),
        picture("wide", save("wide.txt", f"Søndagens kabal\n\n{GAME.upper()}", "utf-16")),
    )

    assert plain == notepad == wide
    assert plain != dealt


async def test_a_gif_replays_the_game_and_needs_one_with_moves():
    assert (await kabal("render", save("game.txt", GAME), "-o", "game.GIF")).success == ""

    with Image.open("game.GIF") as image:
        assert (image.format, image.n_frames) == ("GIF", 5)
    assert await complaints(kabal("render", 1, "-o", "deal.gif")) == [
        "A GIF replays a game, and this one has no moves. Name it deal.png."
    ]


async def test_a_bad_source_is_named_and_nothing_is_written(tmp_path):
    broken = save("broken.txt", GAME.replace("QD>5", "KS>F"))
    sources = (broken, "missing.txt", 0, -5)

    illegal, missing, zero, negative = await complaints(
        *(kabal("render", source, "-o", "out.png") for source in sources)
    )

    assert illegal.startswith("broken.txt: Line 7: move 5, “KS>F”, is not allowed.")
    assert missing == "Can't read missing.txt: No such file or directory."
    assert zero.startswith("There is no deal 0: deals run from 1 to")
    assert negative.startswith("There is no deal -5")
    assert not (tmp_path / "out.png").exists()


async def test_a_bad_output_is_named_and_the_game_file_is_kept(tmp_path):
    game = save("game.txt", GAME)

    assert await complaints(
        *(kabal("render", game, "-o", output) for output in ("no/out.png", "out.jpg", game))
    ) == [
        "Can't write no/out.png: No such file or directory.",
        "The picture is a PNG: name it out.png.",
        "game.txt is the game file itself. Name another file.",
    ]
    assert (tmp_path / game).read_text() == GAME

"""`kabal render`."""

from pathlib import Path

import click

from bot.commands.sources import read_source
from bot.engine import GameFile, deal, replay
from bot.errors import OperatorError

_OTHER_FORMATS = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg", ".pdf")


@click.command(
    short_help="Draw a deal or a saved game as a picture.",
    context_settings={"ignore_unknown_options": True},  # so that -5 is an impossible deal
)
@click.argument("source", metavar="N|FILE")
@click.option(
    "-o", "--output", metavar="OUT.png", required=True, type=Path, help="The PNG file to write."
)
@click.option(
    "--deck", type=click.Choice(["classic", "fourcolour"]), default="classic", show_default=True
)
def render(source: str, output: Path, deck: str) -> None:
    """Draw deal N, or a game file's last table, as a picture."""
    game = read_source(source)
    if output.suffix.lower() in _OTHER_FORMATS:
        raise OperatorError(f"The picture is a PNG: name it {output.with_suffix('.png')}.")
    try:
        if output.exists() and Path(source).exists() and output.samefile(source):
            raise OperatorError(f"{output} is the game file itself. Name another file.")
        output.write_bytes(_draw(game, four_colour=deck == "fourcolour"))
    except OSError as error:
        raise OperatorError(f"Can't write {output}: {error.strerror}.") from None


def _draw(game: GameFile, *, four_colour: bool) -> bytes:
    from bot.chat.board.scene import scene_of
    from bot.chat.words import Words
    from bot.play.note import Event, Note
    from render import draw_table

    before, last = replay(deal(game.deal, game.rules), game.moves[:-1]), game.moves[-1:]
    note = Note(Event.PLAYED, before, last)
    scene = scene_of(
        replay(before, last), note, len(game.moves), Words("en"), four_colour=four_colour
    )
    return draw_table(scene)

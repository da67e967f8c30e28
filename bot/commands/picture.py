"""`kabal render`."""

from pathlib import Path

import click

from bot.commands.sources import Source, SourceCommand, read_sources, rule_options
from bot.engine import replay
from bot.errors import OperatorError

_OTHER_FORMATS = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg", ".pdf")


@click.command(cls=SourceCommand, short_help="Draw a deal or a saved game as a picture.")
@click.argument("source", metavar="N|FILE")
@click.option(
    "-o", "--output", metavar="OUT.png", required=True, type=Path, help="The PNG file to write."
)
@click.option(
    "--deck", type=click.Choice(["classic", "fourcolour"]), default="classic", show_default=True
)
@rule_options
def render(source: str, output: Path, deck: str, draw: int | None, passes: str | None) -> None:
    """Draw deal N, or a game file's last table, as a picture.

    FILE may also hold a deal as PySol, Klondike-Solver or Solvitaire writes it.
    """
    game, *others = read_sources(source, draw, passes)
    if others:
        raise OperatorError(f"{source} holds {len(others) + 1} deals, and a picture shows one.")
    if output.suffix.lower() in _OTHER_FORMATS:
        raise OperatorError(f"The picture is a PNG: name it {output.with_suffix('.png')}.")
    try:
        if output.exists() and Path(source).exists() and output.samefile(source):
            raise OperatorError(f"{output} is the game file itself. Name another file.")
        output.write_bytes(_draw(game, four_colour=deck == "fourcolour"))
    except OSError as error:
        raise OperatorError(f"Can't write {output}: {error.strerror}.") from None


def _draw(game: Source, *, four_colour: bool) -> bytes:
    from bot.chat.board.scene import scene_of
    from bot.chat.words import Words
    from bot.play.events import EventKind, LastEvent
    from render import draw_table

    before, last = replay(game.opening, game.moves[:-1]), game.moves[-1:]
    event = LastEvent(EventKind.PLAYED, before, last)
    scene = scene_of(
        replay(before, last), event, len(game.moves), Words("en"), four_colour=four_colour
    )
    return draw_table(scene)

"""`kabal render`."""

from pathlib import Path

import click

from bot.commands.sources import Source, SourceCommand, read_sources, rule_options
from bot.engine import replay
from bot.errors import OperatorError

_OTHER_FORMATS = (".jpg", ".jpeg", ".webp", ".bmp", ".svg", ".pdf")


@click.command(cls=SourceCommand, short_help="Draw a deal or a saved game, as a PNG or a GIF.")
@click.argument("source", metavar="N|FILE")
@click.option(
    "-o", "--output", metavar="OUT.png|OUT.gif", required=True, type=Path, help="The file to write."
)
@click.option(
    "--deck", type=click.Choice(["classic", "fourcolour"]), default="classic", show_default=True
)
@rule_options
def render(source: str, output: Path, deck: str, draw: int | None, passes: str | None) -> None:
    """Draw deal N, or a game file's last table, as a picture.

    A name that ends in .gif gets the whole game, as /replay shows it.

    FILE may also hold a deal as PySol, Klondike-Solver or Solvitaire writes it.
    """
    game, *others = read_sources(source, draw, passes)
    if others:
        raise OperatorError(f"{source} holds {len(others) + 1} deals, and a picture shows one.")
    if output.suffix.lower() in _OTHER_FORMATS:
        raise OperatorError(f"The picture is a PNG: name it {output.with_suffix('.png')}.")
    is_replay = output.suffix.lower() == ".gif"
    if is_replay and not game.moves:
        png = output.with_suffix(".png")
        raise OperatorError(f"A GIF replays a game, and this one has no moves. Name it {png}.")
    try:
        if output.exists() and Path(source).exists() and output.samefile(source):
            raise OperatorError(f"{output} is the game file itself. Name another file.")
        drawing = _draw_replay if is_replay else _draw
        output.write_bytes(drawing(game, four_colour=deck == "fourcolour"))
    except OSError as error:
        raise OperatorError(f"Can't write {output}: {error.strerror}.") from None


def _draw_replay(game: Source, *, four_colour: bool) -> bytes:
    from bot.chat.board.replay import replay_scenes
    from bot.chat.words import Words
    from render import draw_replay

    words = Words("en")
    title = words.game(game.deal, game.opening.rules) if game.deal else ""
    scenes = replay_scenes(game.opening, game.moves, words, title=title, four_colour=four_colour)
    return draw_replay(scenes).gif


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

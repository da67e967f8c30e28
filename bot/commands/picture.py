"""`kabal render`."""

from pathlib import Path

import click

from bot.commands.sources import read_source
from bot.engine import deal, replay
from bot.errors import OperatorError


@click.command()
@click.argument("source", metavar="N|FILE")
@click.option(
    "-o", "--output", metavar="OUT.png", required=True, type=Path, help="The PNG file to write."
)
@click.option("--deck", type=click.Choice(["classic", "fourcolour"]), default="classic")
def render(source: str, output: Path, deck: str) -> None:
    """Draw deal N, or a game file's last table, as a picture."""
    from bot.chat.board.scene import scene_of
    from bot.chat.words import Words
    from bot.play.note import Event, Note
    from render import draw_table

    game = read_source(source)
    before, last = replay(deal(game.deal, game.rules), game.moves[:-1]), game.moves[-1:]
    note, four_colour = Note(Event.PLAYED, before, last), deck == "fourcolour"
    scene = scene_of(
        replay(before, last), note, len(game.moves), Words("en"), four_colour=four_colour
    )
    if output.exists() and Path(source).exists() and output.samefile(source):
        raise OperatorError(f"{output} is the game file itself. Name another file.")
    try:
        output.write_bytes(draw_table(scene))
    except OSError as error:
        raise OperatorError(f"Can't write {output}: {error.strerror}.") from None

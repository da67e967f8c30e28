"""Games that the chat's tests play."""

from benchmarks.taps import actions_for_line, press
from bot.chat.board.labels import button_label
from bot.chat.words import Words
from bot.engine import Rules, deal
from tests.support.deals import WINS, moves_of

STUCK_DEAL = "/new 33 draw3"
STUCK_LINE = (
    "D D D 3S>2 QH>7 JC>7 KS>1 TD>1 2S>3 D D AH>F D JD>6 TC>6 D AD>F D AS>F 2S>F 3S>F 3C>2 4D>7"
)
"""Its seventh move, the king to the empty column, loses a game that could be won."""


async def manual_game(player, command="/new 1"):
    await player.sends("/set auto off", command)


async def win_by_typing(player, number=1, draw=1, detour=""):
    await manual_game(player, f"/new {number} draw{draw}")
    return await player.sends(f"{detour} {WINS[number, draw]}")


async def win_by_taps(player, number, draw):
    """Follows a known line by the buttons' labels, with automatic moves on. Returns the taps."""
    table, taps = deal(number, Rules(draw)), 0
    for action in actions_for_line(table, moves_of(WINS[number, draw])):
        label = button_label(action, table, Words("en"))
        while not (found := [b for b in player.board.buttons if b.text == label]):
            await player.taps("More…")
            taps += 1
        column = f">{getattr(action, 'column', '')}"
        await player.taps(next((b for b in found if b.data.endswith(column)), found[0]))
        table, taps = press(table, action), taps + 1
    return taps


def news(player):
    """The caption's third line."""
    return player.board.text.split("\n")[2]


def shown(board):
    """Its picture and caption, apart from a lesson, which is only given once."""
    return board.photo, board.text.partition("\nTip: ")[0]


async def press_first(player, until="", each=lambda: None):
    """Until the first button is no move, or has that label. Returns the labels pressed."""
    pressed = []
    while True:
        each()
        button = player.board.keyboard[0][0]
        if button.text == until or not button.data.startswith(("b:m:", "b:a:")):
            return pressed
        pressed.append(button.text)
        await player.taps(button)

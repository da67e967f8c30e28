"""What `kabal doctor --chat` sends. None of it belongs to a stored game."""

from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity

from bot.engine import Draw, GameFile, Rules, write_game
from render import Face, Pile, Replay, Scene, draw_replay, draw_table

GAME = write_game(GameFile(1, Rules(), (Draw(),))).encode()
_HEADING = "Kabal is checking this chat"
_BOLD = (MessageEntity(MessageEntity.BOLD, 0, len(_HEADING)),)
_DOES_NOTHING = "doctor"


def text(words: str) -> dict[str, Any]:
    no_preview = LinkPreviewOptions(is_disabled=True)
    return {"text": f"{_HEADING}\n{words}", "entities": _BOLD, "link_preview_options": no_preview}


def caption(words: str) -> dict[str, Any]:
    return {"caption": f"{_HEADING}\n{words}", "caption_entities": _BOLD}


def buttons(link: str) -> InlineKeyboardMarkup:
    styles = {"9♥ → 10♣": "primary", "A♠ 🏠": "success", "✖": "danger", "·": None}
    row = [
        InlineKeyboardButton(label, callback_data=_DOES_NOTHING, style=style)
        for label, style in styles.items()
    ]
    return InlineKeyboardMarkup([row, [InlineKeyboardButton("Play", url=link)]])


def picture(draws: int) -> bytes:
    return draw_table(_scene(draws))


def animation() -> Replay:
    return draw_replay([_scene(draws) for draws in range(4)])


def _scene(draws: int) -> Scene:
    table = GameFile(1, Rules(), (Draw(),) * draws).table()
    waste = tuple(Face(card.rank, card.suit) for card in table.waste[-1:])
    piles = tuple(Pile(len(down), (Face(up[0].rank, up[0].suit),)) for down, up in table.columns)
    return Scene(len(table.stock), False, waste, table.foundations, piles)

"""A win's Share button. It tells the result, and no card or move."""

from datetime import date

from bot.chat.board.view import BoardView, Win
from bot.chat.buttons import InlineButton
from bot.chat.links import deal_link, share_link
from bot.chat.words import Words
from bot.engine import Scoring


def share_button(view: BoardView, words: Words) -> InlineButton:
    link = deal_link(view.bot_name, int(view.deal), view.table.rules)
    # Translators: A button that opens Telegram's list of chats, to send a result or a challenge.
    return {"text": words.say("Share"), "url": share_link(link, shared_text(view, words))}


def shared_text(view: BoardView, words: Words) -> str:
    rules, win = view.table.rules, view.win or Win()
    if win.day:
        day = words.date(date.fromisoformat(win.day))
        game = words.series([words.say("The deal of {day}", day=day), *words.rules(rules)])
    else:
        game = words.game(view.deal, rules)
    result = [words.card_moves(win.card_moves) if win.card_moves else words.moves(view.move_count)]
    if win.is_unaided:
        # Translators: In a shared result, after "52 card moves".
        result.append(words.say("No help"))
    if rules.scoring is not Scoring.NONE and win.score is not None:
        result.append(words.say("Score {score}", score=win.score))
    lines = (
        words.series(["Kabal", game]),
        f"🎉 {words.series(result)}",
        # Translators: Ends a result that a player shares with friends.
        words.say("Can you beat that?"),
    )
    return "\n".join(lines)

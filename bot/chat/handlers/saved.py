"""The list of saved games, and resuming one."""

from bot.chat.buttons import NUMBER, Button, Keyboard, ShownOn
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import resume
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.words import N_, Words
from bot.play import dealing
from bot.storage.models import Game


def games(context: HandlerContext) -> None:
    words, wanted = context.words, context.argument
    is_page = wanted.isascii() and wanted.isdigit() and len(wanted) < 10
    saved = dealing.list_saved(context, int(wanted) if is_page else 1)
    if not saved.games:
        context.answer(words.say("No games are saved here yet. Send /new to deal one."))
        return
    title = words.say("Saved games, page {page} of {pages}", page=saved.page, pages=saved.pages)
    lines, keyboard = [title], Keyboard()
    for game in saved.games:
        progress = _progress(game, words, is_current=game is context.game)
        lines.append(f"{words.game(game.deal, game.rules)}: {progress}")
        label = words.series(
            [words.say("Deal {deal}", deal=game.deal), words.moves(game.move_count)]
        )
        keyboard.append([Button(ShownOn.REPLY, "resume", argument=str(game.id)).labelled(label)])
    turns = [
        Button(ShownOn.REPLY, "games", argument=str(page)).labelled(label)
        for page, label in (
            (saved.page - 1, words.say("Newer")),
            (saved.page + 1, words.say("Older")),
        )
        if 1 <= page <= saved.pages
    ]
    keyboard += [turns] if turns else []
    context.send_or_edit(OutgoingMessage("\n".join(lines), headings=True, keyboard=keyboard))


def resume_button(context: HandlerContext) -> None:
    if not context.was_tapped_on(ShownOn.REPLY):
        context.require_same_table()
    if game := dealing.find_saved(context, int(context.argument)):
        resume(context, game)
    else:
        context.answer(context.words.say("That game is gone, or on the table in another topic."))


def _progress(game: Game, words: Words, *, is_current: bool) -> str:
    table = game.table
    parts = [words.say("won") if table.is_won else words.say("{n} of 52 home", n=table.cards_home)]
    if game.imported:
        parts.append(words.say("imported"))
    if is_current:
        parts.append(words.say("on the table now"))
    return ", ".join(parts)


ROUTES: Routes = (
    CommandRoute("games", games, N_("Resume a saved game")),
    ButtonRoute("games", games, "[0-9]{0,9}"),
    ButtonRoute("resume", resume_button, NUMBER),
)

"""The list of saved games, and resuming one."""

from bot.chat.buttons import Button, Keyboard, Place, Verb
from bot.chat.handlers.deals import must_confirm_replacing
from bot.chat.handlers.visit import Visit
from bot.chat.words import Words
from bot.play import dealing
from bot.storage.models import Game


def games(visit: Visit) -> None:
    words, wanted = visit.words, visit.argument
    is_page = wanted.isascii() and wanted.isdigit() and len(wanted) < 10
    saved = dealing.list_saved(visit.sitting, int(wanted) if is_page else 1)
    if not saved.games:
        visit.answer(words.say("No games are saved here yet. Send /new to deal one."))
        return
    title = words.say("Saved games, page {page} of {pages}", page=saved.page, pages=saved.pages)
    lines, keyboard = [title], Keyboard()
    for game in saved.games:
        progress = _progress(game, words, is_current=game is visit.sitting.game)
        lines.append(f"{words.game(game.deal, game.rules)}: {progress}")
        label = words.series(
            [words.say("Deal {deal}", deal=game.deal), words.moves(game.move_count)]
        )
        keyboard.append([Button(Place.REPLY, Verb.RESUME, argument=str(game.id)).key(label)])
    turns = [
        Button(Place.REPLY, Verb.GAMES, argument=str(page)).key(label)
        for page, label in (
            (saved.page - 1, words.say("Newer")),
            (saved.page + 1, words.say("Older")),
        )
        if 1 <= page <= saved.pages
    ]
    keyboard += [turns] if turns else []
    visit.send_or_edit({"text": "\n".join(lines), "headings": True, "keyboard": keyboard})


def resume_button(visit: Visit) -> None:
    if not visit.is_from(Place.REPLY) and visit.is_late():
        return
    if game := dealing.find_saved(visit.sitting, int(visit.argument)):
        resume(visit, game)
    else:
        visit.answer(visit.words.say("That game is gone, or on the table in another topic."))


def resume(visit: Visit, game: Game) -> None:
    if game is visit.sitting.game or not must_confirm_replacing(visit, Verb.RESUME, str(game.id)):
        dealing.resume(visit.sitting, game)


def _progress(game: Game, words: Words, *, is_current: bool) -> str:
    table = game.table
    parts = [words.say("won") if table.is_won else words.say("{n} of 52 home", n=table.cards_home)]
    if game.imported:
        parts.append(words.say("imported"))
    if is_current:
        parts.append(words.say("on the table now"))
    return ", ".join(parts)

"""The list of saved games, and resuming one."""

from datetime import date

from bot.chat.buttons import NUMBER, Button, Keyboard, ShownOn
from bot.chat.daily_words import daily_name, day_name, run_text
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import resume
from bot.chat.handlers.declare import COUNT, ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.reply_buttons import way_back
from bot.chat.words import Words
from bot.play import daily as dailies
from bot.play import days, dealing
from bot.storage.models import Game

_LABEL_LENGTH = 40


def games(context: HandlerContext) -> None:
    words = context.words
    saved = dealing.list_saved(context, int(context.argument or 1))
    if not saved.games:
        context.answer(words.say("No games are saved here yet. Send /new to deal one."))
        return
    title = words.say("Saved games, page {page} of {pages}", page=saved.page, pages=saved.pages)
    lines, keyboard, today = [title], Keyboard(), days.today(context.chat, context.now)
    for number, game in enumerate(saved.games, 1):
        progress = _progress(game, words, is_current=game is context.game)
        when = words.ago(context.now - game.played_at)
        daily = dailies.daily_of(game)
        name = daily_name(daily, today, words) if daily else words.game(game.deal, game.rules)
        lines.append(f"{number}. {name}: {progress}, {when}")
        label = _label(number, game, when, today, words)
        keyboard.append([Button(ShownOn.REPLY, "resume", argument=str(game.id)).labelled(label)])
    has_daily = any(game.day for game in saved.games) and not context.chat.is_group
    if has_daily and (run := dailies.run(context)):
        lines.append(run_text(run, words))
    turns = [
        Button(ShownOn.REPLY, "games", argument=str(page)).labelled(label)
        for page, label in (
            (saved.page - 1, words.say("Newer")),
            (saved.page + 1, words.say("Older")),
        )
        if 1 <= page <= saved.pages
    ]
    keyboard += [turns] if turns else []
    keyboard += way_back(context)
    context.send_or_edit(OutgoingMessage("\n".join(lines), headings=True, keyboard=keyboard))


def resume_button(context: HandlerContext) -> None:
    if not context.was_tapped_on(ShownOn.REPLY):
        context.require_same_table()
    if game := dealing.find_saved(context, int(context.argument)):
        resume(context, game)
    else:
        context.answer(context.words.say("That game is gone, or on the table in another topic."))


def _label(number: int, game: Game, when: str, today: date, words: Words) -> str:
    """The deal's number is left to the list above where the button has no room for it."""
    parts = [*words.rules(game.rules), f"{game.table.cards_home}/52", when]
    if daily := dailies.daily_of(game):
        return f"{number}. {words.series([day_name(daily.day, today, words), *parts[:-1]])}"
    deal = words.say("Deal {deal}", deal=game.deal)
    whole = f"{number}. {words.series([deal, *parts])}"
    return whole if len(whole) <= _LABEL_LENGTH else f"{number}. {words.series(parts)}"


def _progress(game: Game, words: Words, *, is_current: bool) -> str:
    table = game.table
    # Translators: This, "imported" and "on the table now" describe a game in the list of /games.
    parts = [words.say("won") if table.is_won else words.say("{n} of 52 home", n=table.cards_home)]
    parts.append(words.moves(game.move_count))
    if game.imported:
        parts.append(words.say("imported"))
    if is_current:
        parts.append(words.say("on the table now"))
    return ", ".join(parts)


ROUTES: Routes = (
    CommandRoute("games", games, takes=COUNT),
    ButtonRoute("games", games, "[0-9]{0,9}"),
    ButtonRoute("resume", resume_button, NUMBER),
)

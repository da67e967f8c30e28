"""Putting a game on the table: a new one, or a saved one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.chat.explain import shorten
from bot.chat.handlers.command_words import (
    Clash,
    ImpossibleDeal,
    MicrosoftDeal,
    Unknown,
    read_deal_options,
)
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.declare import ANY_WORDS, ButtonRoute, CommandRoute, Routes, with_game
from bot.chat.handlers.showing import show_change
from bot.chat.jobs.kinds import busy_text
from bot.chat.jobs.lookups import WinnableDeal
from bot.chat.links import deal_code, read_deal_code
from bot.chat.preferences import SETTINGS, Effect, choose, deal_request
from bot.chat.words import Words
from bot.engine import Rules
from bot.engine.deals import MAX_DEAL, random_deal_number
from bot.play import advice, dealing
from bot.play.dealing import DealRequest
from bot.play.events import LastEvent
from bot.storage.models import Game


def new_command(context: HandlerContext) -> None:
    say = context.words.say
    match options := read_deal_options(context.argument, context.words.catalogue):
        case Unknown(word):
            text = say(
                "I don't know “{word}”. After /new you can put a deal's number, or: {choices}.",
                word=shorten(word),
                choices=", ".join(_deal_words(context.words)),
            )
            context.answer(text)
        case ImpossibleDeal(word):
            text = say(
                "There is no deal “{word}”. Deals are whole numbers from 1 to {last}.",
                word=shorten(word),
                last=MAX_DEAL,
            )
            context.answer(text)
        case MicrosoftDeal(word):
            text = say(
                "“{word}” is in PySolFC's Microsoft numbering, which I don't use. "
                "Give a plain number, as in /new 24.",
                word=shorten(word),
            )
            context.answer(text)
        case Clash(first, second):
            first, second = shorten(first), shorten(second)
            context.answer(say("Choose {first} or {second}, not both.", first=first, second=second))
        case _:
            _deal_as_chosen(context, _request(context, options.settings, options.number))


def _deal_words(words: Words) -> Iterator[str]:
    for setting in SETTINGS.values():
        for value in setting.values if setting.effect is Effect.NEXT_DEAL else ():
            name = setting.typed_name(words) + " " if value.isdigit() else ""
            yield name + setting.typed_value(value, words)


def new_button(context: HandlerContext) -> None:
    context.require_same_table()
    request = _request(context)
    request = replace(request, rules=dealing.carried_rules(context.game) or request.rules)
    _deal_as_chosen(context, read_deal_code(context.argument) or request)


def _request(
    context: HandlerContext, options: Mapping[str, str] | None = None, number: int | None = None
) -> DealRequest:
    """A chat's first deal is an easy one, unless another was asked for or none can be found."""
    request = deal_request(context.chat, options, number)
    is_chosen = number or "deals" in {**context.chat.settings, **(options or {})}
    if is_chosen or not dealing.is_first_game(context):
        return request
    easy = context.fetch_and_rerun(WinnableDeal(request.rules, "easy"))
    return replace(request, number=easy, kind="easy") if easy else request


def _deal_as_chosen(context: HandlerContext, request: DealRequest) -> None:
    """New deal will repeat these rules, as it doesn't those of a day's deal or a challenge."""
    game = deal(context, request)
    if game.rules != deal_request(context.chat).rules:
        dealing.carry_rules_over(game)


@with_game
def winnable_button(context: HandlerContext, game: Game) -> None:
    """Deal a game that can be won, and keep to such deals if the player may change settings."""
    context.require_same_table()
    require_consent_to_replace(context, "winnable")
    is_a_change = context.setting("deals") == "random"
    kind = "winnable" if is_a_change else deal_request(context.chat).kind
    remember = is_a_change and context.fetch_is_admin()
    _deal_as_chosen(context, DealRequest(game.rules, kind=kind))
    if remember:
        choose(context.chat, "deals", "winnable")
        context.toast = context.words.say("New deals will be winnable. Settings can change that.")


def deal(context: HandlerContext, request: DealRequest) -> Game:
    """Ends the handler if a group must be asked first, or if no deal can be found."""
    require_consent_to_replace(context, "new", deal_code(request))
    if request.number or request.kind == "random":
        number: int | None = request.number or random_deal_number()
    else:
        number = context.fetch_and_rerun(WinnableDeal(request.rules, request.kind))
    if not number:
        context.answer(busy_text(context.words))
        raise Declined
    game = _announced(context, dealing.deal_new(context, number, request.rules))
    if request.kind != "random":
        advice.note_winnable(game)
    return game


def deal_unless_playing(context: HandlerContext) -> Game:
    return context.game or deal(context, _request(context))


def open_deal(context: HandlerContext, number: int, rules: Rules) -> Game:
    """Resume the chat's first game of this deal, which is the one that ranks, or else deal it."""
    if game := dealing.first_game_of(context, number, rules):
        return resume(context, game)
    return deal(context, DealRequest(rules, number))


def resume(context: HandlerContext, game: Game) -> Game:
    if game is not context.game:
        require_consent_to_replace(context, "resume", str(game.id))
    for seat in dealing.take_from_other_topics(context, game):
        context.at(seat).outbox.remove_board()
    return _announced(context, dealing.resume(context, game))


def _announced(context: HandlerContext, event: LastEvent) -> Game:
    assert context.game
    show_change(context, context.game, event)
    return context.game


def require_consent_to_replace(context: HandlerContext, verb: str, argument: str = "") -> None:
    if dealing.is_under_way(context.game):
        say = context.words.say
        question = say("A game is under way here. Replace it? It stays saved in /games.")
        context.require_group_consent(question, verb, argument)


ROUTES: Routes = (
    CommandRoute("new", new_command, takes=ANY_WORDS),
    ButtonRoute("new", new_button, lambda code: not code or read_deal_code(code)),
    ButtonRoute("winnable", winnable_button),
)

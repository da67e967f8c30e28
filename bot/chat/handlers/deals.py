"""Dealing a new game."""

from bot.chat.buttons import Verb, order_code, read_order
from bot.chat.explain import shorten
from bot.chat.handlers.advice import busy_text
from bot.chat.handlers.visit import Visit, with_game
from bot.chat.handlers.vocabulary import Clash, ImpossibleDeal, Unknown, read_wishes
from bot.chat.needs import WinnableDeal
from bot.engine.deals import MAX_DEAL, random_deal_number
from bot.play import dealing
from bot.play.preferences import Order, choose, order_for, setting
from bot.storage.models import Game


def new_command(visit: Visit) -> None:
    say = visit.words.say
    match wishes := read_wishes(visit.argument):
        case Unknown(word):
            text = say(
                "I don't know “{word}”. After /new you can put a deal's number, draw1, draw3, "
                "passes1, passes3, unlimited, none, standard, vegas, random, winnable, easy "
                "or hard.",
                word=shorten(word),
            )
            visit.answer(text)
        case ImpossibleDeal(word):
            text = say(
                "There is no deal “{word}”. Deals are whole numbers from 1 to {last}.",
                word=shorten(word),
                last=MAX_DEAL,
            )
            visit.answer(text)
        case Clash(first, second):
            first, second = shorten(first), shorten(second)
            visit.answer(say("Choose {first} or {second}, not both.", first=first, second=second))
        case _:
            deal(visit, order_for(visit.sitting.chat, wishes.settings, wishes.number))


def new_button(visit: Visit) -> None:
    if not visit.is_late():
        deal(visit, read_order(visit.argument) or order_for(visit.sitting.chat))


@with_game
def winnable_button(visit: Visit, game: Game) -> None:
    """Deal a game that can be won, and keep to such deals if the player may change settings."""
    chat = visit.sitting.chat
    if visit.is_late() or must_confirm_replacing(visit, Verb.WINNABLE):
        return
    is_a_change = setting(chat, "deals") == "random"
    order = Order(game.rules, kind="winnable" if is_a_change else order_for(chat).kind)
    remember = is_a_change and visit.is_admin()
    if deal(visit, order) and remember:
        choose(chat, "deals", "winnable")
        visit.toast = visit.words.say("New deals will be winnable. Settings can change that.")


def deal(visit: Visit, order: Order) -> Game | None:
    if must_confirm_replacing(visit, Verb.NEW, order_code(order)):
        return None
    if order.kind == "random":
        number: int | None = order.number or random_deal_number()
    else:
        number = order.number or visit.need(WinnableDeal(order.rules, order.kind))
    if not number:
        visit.answer(busy_text(visit.words))
        return None
    return dealing.deal_new(visit.sitting, number, order.rules)


def current_or_new(visit: Visit) -> Game | None:
    return visit.sitting.game or deal(visit, order_for(visit.sitting.chat))


def must_confirm_replacing(visit: Visit, verb: Verb, argument: str = "") -> bool:
    question = visit.words.say("A game is under way here. Replace it? It stays saved in /games.")
    is_under_way = dealing.is_under_way(visit.sitting.game)
    return is_under_way and visit.must_confirm(question, verb, argument)

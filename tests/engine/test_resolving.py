"""Typed moves on a table."""

import random

import pytest

from bot.engine import Card, Rules, Table, deal, legal_moves, refusals, replay
from bot.engine.auto import play_automatic
from bot.engine.cards import DECK
from bot.engine.typed import Played, Refused, play_script, read_message
from tests.engine.playing import sample_tables, with_unseen_shuffled
from tests.support.deals import WINS, cards_of, moves_of, table_of

card = Card.parse
TABLE = table_of(
    "2D | JD TS 9H 8S / TC / 9D / / 3D | KH QC / AS / 7C | 2S",
    waste="8H 8C",
    stock="4S AD",
    home="AH",
)


def play(table: Table, text: str) -> Played:
    return play_script(table, read_message(text))


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("12", "9H>2"),
        ("13", "8S>3"),
        ("54", "KH>4"),
        ("w3", "8C>3"),
        ("6f", "AS>F"),
        ("dd wf", "D D AD>F"),
        ("ddd", "D D D"),
        ("9h", "9H>2"),
        ("kh", "KH>4"),
        ("K♥ → ▢", "KH>4"),
        ("9h 10c", "9H>2"),
        ("1 on 10c", "9H>2"),
        ("as 2s", "AS>F 2S>F"),
        ("as, 2s on as", "AS>F 2S>F"),
        ("ah 2s", "AH>7"),
        ("ah 7", "AH>7"),
        ("f7", "AH>7"),
        ("next wf", "D D AD>F"),
        ("9h, 8c 9d", "9H>2 8C>3"),
    ],
)
def test_a_form_becomes_plain_moves(text: str, moves: str) -> None:
    assert play(TABLE, text) == Played(replay(TABLE, moves_of(moves)), moves_of(moves), None)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("41", refusals.EmptyColumn(4)),
        ("4f", refusals.EmptyColumn(4)),
        ("17", refusals.NoRunFits(1, 7)),
        ("23", refusals.WrongRank(card("TC"), card("9D"))),
        ("14", refusals.NeedsKing(card("JD"))),
        ("11", refusals.AlreadyThere(card("8S"), 1)),
        ("1f", refusals.NotNextHome(card("8S"), card("AS"))),
        ("9h f", refusals.Covered(card("9H"))),
        ("2s", refusals.NoPlace(card("2S"))),
        ("ah", refusals.AlreadyHome(card("AH"))),
        ("ah f", refusals.AlreadyHome(card("AH"))),
        ("ff", refusals.BetweenFoundations()),
        ("f3", refusals.NothingComesBack(3)),
        ("9d on 10s", refusals.NotOnTop(card("TS"))),
        ("2s on 3d", refusals.NotOnTop(card("3D"))),
        ("2s 3d", refusals.NotOnTop(card("3D"))),
        ("as on ah", refusals.NotOnTop(card("AH"))),
        ("8h", refusals.NotInReach(card("8H"))),
        ("ad", refusals.NotInReach(card("AD"))),
        ("⏩ A♦ 🏠", refusals.NotInReach(card("AD"))),
        ("7c on 8h", refusals.NotInReach(card("7C"))),
        ("finish", refusals.CannotFinish()),
    ],
)
def test_a_refusal_names_the_part_and_the_rule(text: str, why: refusals.Refusal) -> None:
    assert play(TABLE, text) == Played(TABLE, (), Refused(text, why))


@pytest.mark.parametrize(
    ("table", "text", "why"),
    [
        (table_of("5H"), "w1", refusals.EmptyWaste()),
        (table_of("9H 8S / TD"), "12", refusals.WrongColour(card("9H"), card("TD"))),
        (table_of("2S/3S/4S/5S/6S/7S/8S", waste="KH"), "kh ▢", refusals.NoEmptyColumn()),
        (table_of("2S AH"), "2s", refusals.NoPlace(card("2S"))),
        (table_of("2S AH", home="AS"), "2s", refusals.Covered(card("2S"))),
        (table_of("6S", home="5H 5D"), "f1", refusals.Ambiguous(cards_of("5H 5D"))),
        (table_of(home="AS 2H"), "as on 2h", refusals.BetweenFoundations()),
        (table_of(home="KS KH KC KD"), "12", refusals.AlreadyWon()),
    ],
)
def test_refusals_on_other_tables(table: Table, text: str, why: refusals.Refusal) -> None:
    assert play(table, text) == Played(table, (), Refused(text, why))


def test_moves_stand_up_to_the_first_illegal_one() -> None:
    played = play(TABLE, "d AS  4→1 2s")

    assert played.moves == moves_of("D AS>F")
    assert played.refused == Refused("4→1", refusals.EmptyColumn(4))


def test_a_bare_card_goes_home_or_else_to_the_leftmost_column() -> None:
    assert play(table_of("TS / TC / 9H"), "9h").moves == moves_of("9H>1")
    assert play(table_of("TS / TC / 9H", home="8H"), "9h").moves == moves_of("9H>F")
    assert play(table_of("TS / 9H 8C", home="8H"), "9h").moves == moves_of("9H>1")


def test_two_bare_cards_are_one_move_only_if_the_first_cannot_go_home() -> None:
    assert play(table_of("TS / TC / 9H"), "9h 10c").moves == moves_of("9H>2")
    assert play(table_of("TC / 9H", home="8H 9C"), "9h 10c").moves == moves_of("9H>F TC>F")


def test_two_bare_cards_are_two_moves_if_the_second_is_covered_or_set_apart() -> None:
    assert play(table_of("TS / TC 9D / 9H / JH"), "9h 10c").moves == moves_of("9H>1 TC>4")
    assert play(table_of("TS / TC / 9H / JH"), "9h, 10c").moves == moves_of("9H>1 TC>4")


def test_two_bare_cards_of_one_colour_are_refused_for_it_unless_set_apart() -> None:
    table, why = deal(5), refusals.WrongColour(card("6S"), card("7S"))

    assert play(table, "6s 7s") == Played(table, (), Refused("6s 7s", why, may_be_two_moves=True))
    assert len(play(table, "6s, 7s").moves) == 2
    assert len(play(table, "6s 7h").moves) == 1


@pytest.mark.parametrize(
    ("text", "moves", "refused"),
    [
        ("ac 3c", "AC>F 2C>F 3C>F", None),
        ("ac 3c 4c", "AC>F 2C>F 3C>F 4C>F", None),
        ("ac 3c 2c d", "AC>F 2C>F 3C>F D", None),
        ("ac d", "AC>F D", None),
        ("ac 4c", "AC>F", "4c"),
        ("3c", "", "3c"),
    ],
)
def test_a_refused_part_is_tried_again_after_the_automatic_moves(text, moves, refused) -> None:
    table = table_of("AC / 2C / 3C / 4C", stock="9H")

    played = play_script(table, read_message(text), automatic=True)

    assert played.moves == moves_of(moves)
    assert (played.refused and played.refused.part) == refused


def test_a_card_that_goes_home_by_itself_counts_as_played() -> None:
    table = table_of("AC / 2C / 3C", home="AH AD AS")

    assert play(table, "ac 3c").refused
    assert play_script(table, read_message("ac 3c"), automatic=True) == Played(
        replay(table, moves := moves_of("AC>F 2C>F 3C>F")), moves, None
    )


def test_automatic_moves_change_no_message_that_plays_whole_without_them() -> None:
    chance, with_moves_waiting = random.Random(2), 0
    for table in sample_tables()[::10]:
        moves, now = [], table
        while len(moves) < 4 and (legal := legal_moves(now)):
            moves.append(chance.choice(legal))
            now = replay(now, moves[-1:])
            with_moves_waiting += bool(play_automatic(now)[1])
        if moves:
            script = read_message(" ".join(map(str, moves)))
            assert play_script(table, script, automatic=True).moves == tuple(moves)
    assert with_moves_waiting > 20


def test_a_two_move_label_plays_both() -> None:
    table = table_of("6D / KS | 4H", waste="5C 9H")

    assert play(table, "⏩ 5♧ → 6♦ + 4♥ → 5♧").moves == moves_of("D D 5C>1 4H>1")


def test_a_fetch_label_draws_to_its_card_or_not_at_all() -> None:
    table = table_of("6D / 6S", waste="5C 9H")

    assert play(table, "⏩ 5♣ → 6♦").moves == moves_of("D D 5C>1")
    assert play(table, "⏩ 5♣ → 6♠").moves == ()


def test_finish_is_spelt_out() -> None:
    assert play(table_of("KS", home="QS KH KC KD"), "fullfør").moves == moves_of("KS>F")


@pytest.mark.parametrize(("number", "draw"), WINS)
def test_a_whole_game_in_one_message(number: int, draw: int) -> None:
    played = play(deal(number, Rules(draw)), WINS[number, draw].lower())

    assert played.moves == moves_of(WINS[number, draw])
    assert played.table.is_won


def test_every_legal_move_can_be_typed_as_it_is_recorded() -> None:
    for table in sample_tables()[::15]:
        for move in legal_moves(table):
            assert play(table, str(move)).moves == (move,)


def test_no_answer_depends_on_where_unseen_cards_lie() -> None:
    chance = random.Random(4)
    texts = [source + target for source in "1234567wf" for target in "1234567f"]
    for c in DECK:
        other = chance.choice(DECK)
        texts += [str(c), f"{c} ▢", f"{c} on {other}", f"w on {c}", f"3 on {c}", f"⏩ {c}"]
    scripts = [read_message(text) for text in texts]
    for table in sample_tables()[::150]:
        twin = with_unseen_shuffled(table, chance)
        for script in scripts:
            ours, theirs = play_script(table, script), play_script(twin, script)
            assert (ours.moves, ours.refused) == (theirs.moves, theirs.refused)

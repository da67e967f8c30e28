"""Share under a win, and who is credited with a group's."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.chat.games import manual_game, news, win_by_typing
from tests.support.deals import WINS

LINE = WINS[1, 1].split()
MOVES = len(LINE) - LINE.count("D")


def shared(message):
    url = urlsplit(message.button("Share").url)
    assert (url.scheme, url.netloc, url.path) == ("https", "t.me", "/share/url")
    assert "+" not in url.query, "some apps would show it in place of a space"
    fields = parse_qs(url.query, strict_parsing=True)
    return fields["url"][0], fields["text"][0]


@pytest.mark.parametrize("view", ["picture", "text"])
async def test_share_tells_the_result_and_its_link_deals_the_same_game(world, ada, view):
    await ada.sends(f"/set view {view}")
    await manual_game(ada, "/new 1 standard")
    await ada.sends(" ".join(LINE))
    (link, text), bob = shared(ada.board), world.player("Bob")

    await bob.does(lambda: bob.person.follow(link))

    game, won = await bob.game(), await ada.game()
    assert (game.deal, game.rules, game.moves) == (1, won.rules, ())
    assert re.search(rf"Deal 1\b.*\n🎉 \d+ card moves.+No help.+Score {won.table().score}\n", text)
    assert not re.search("[♠♥♣♦]|Ada| of ", text)
    assert len(ada.board.keyboard) <= 3
    if view == "picture":
        assert re.search(r"\d+ card moves", text)[0] in ada.board.text


@pytest.mark.parametrize("before", [["d", "u"], ["d", "/new 1"]], ids=["undo", "second try"])
async def test_only_a_first_try_without_help_is_shared_as_that(ada, before):
    await manual_game(ada)
    await ada.sends(*before, " ".join(LINE))

    assert f"\n🎉 {MOVES} card moves\n" in shared(ada.board)[1]


async def test_an_imported_win_is_shared_without_a_claim(ada):
    await ada.sends(f"kabal 1 deal 1 moves {' '.join(LINE)}")

    assert f"\n🎉 {len(LINE)} moves\n" in shared(ada.board)[1]


async def test_share_can_be_typed_and_says_when_there_is_no_win(ada):
    await manual_game(ada)
    assert "/challenge" in await ada.hears("/share")
    await win_by_typing(ada)

    (answer,) = await ada.sends("Share")

    assert shared(answer) == shared(ada.board)


async def play_in_turn(players):
    await manual_game(players[0])
    size = -(-len(LINE) // len(players))
    for number, player in enumerate(players):
        await player.sends("/m " + " ".join(LINE[number * size : (number + 1) * size]))


async def test_a_groups_win_credits_all_who_moved_until_one_is_forgotten(world, ada):
    room, cy = world.group(ada), world.player("Cy")
    people = [ada, world.player("Di"), cy, world.player("Bob")]
    await play_in_turn([person.inside(room) for person in people])
    club = world.player("Onlooker").inside(room)
    await club.sends("/board")
    assert news(club) == f"🎉 Won in {len(LINE)} moves by Ada, Bob, Cy and Di!"

    (question,) = await cy.sends("/forget")
    await cy.taps("Yes", on=question)
    assert news(club) == f"🎉 Won in {len(LINE)} moves by Ada, Bob and Di!"

    await ada.inside(room).sends("/set view text")
    assert "by Ada, Bob and Di!" in club.board.text


async def test_an_anonymous_admin_is_not_credited_by_name(world, ada):
    room = world.group(ada)
    hidden, club = world.player("Hidden").inside(room, anonymous=True), ada.inside(room)
    await manual_game(club)
    await hidden.taps("Draw")
    await hidden.sends("/undo", f"/m {LINE[0]}")

    await club.sends("/m " + " ".join(LINE[1:]))

    assert news(club).endswith("by Ada and Club!")


async def test_a_crowd_of_movers_fits_the_caption(world, ada):
    room = world.group(ada)
    crowd = [ada, *(world.player(f"{'W' * 20}{n:02}") for n in range(10))]

    await play_in_turn([person.inside(room) for person in crowd])

    assert news(ada.inside(room)).endswith("06 and 3 others!")

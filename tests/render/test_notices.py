"""An ending's words and a deal's title."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from render import Arrow, Ending, Pile, Scene, draw_table
from render.layout import Box
from render.palette import GOLD, PAPER
from render.table import fans_of
from tests.render.pictures import EMPTY, FULL_STRIP, LONGEST, MIDGAME, count, picture


def changed(one: Scene, other: Scene) -> Box:
    return Box(*ImageChops.difference(picture(one), picture(other)).getbbox())


def cards_of(scene: Scene) -> list[Box]:
    top_row, strip = Box(0, 0, 1024, 206), Box(0, 906 if scene.strip else 1024, 1024, 1024)
    return [top_row, strip, *(box for fan in fans_of(scene) for box in (*fan.down, *fan.up))]


@pytest.mark.parametrize("strip", [None, FULL_STRIP])
@pytest.mark.parametrize("words", ["No moves left", "Ingen flere trekk " * 9])
def test_an_ending_and_a_title_keep_off_every_card(words: str, strip) -> None:
    for shown in range(1, 14):
        columns = (*MIDGAME.columns[:6], Pile(6, LONGEST.faces[:shown]))
        plain = replace(MIDGAME, columns=columns, strip=strip)
        ended, blank = (replace(plain, ending=Ending(text, text)) for text in (words, ""))
        for scene, without in ((ended, blank), (replace(plain, title=words[:20]), plain)):
            place = changed(scene, without)
            assert place.left > 13 and place.right < 1011
            assert not any(place.touches(card) for card in cards_of(scene)), shown
        assert count(picture(ended), PAPER, changed(ended, blank)) > 1500


def test_a_title_is_left_out_where_the_columns_leave_no_room() -> None:
    full = replace(MIDGAME, columns=(LONGEST, Pile(0, ())) * 3 + (LONGEST,))
    assert draw_table(replace(full, title="Daily deal · 25 December")) == draw_table(full)


def test_a_win_shows_the_title() -> None:
    won = replace(EMPTY, banner="You won!", banner_detail="112 moves")
    titled = replace(won, title="Daily deal · 25 December")
    assert count(picture(titled), GOLD, changed(titled, won)) > 1500


def test_a_title_gives_way_to_a_hint() -> None:
    hinted = replace(MIDGAME, strip=FULL_STRIP, hint=Arrow(FULL_STRIP.cards[0].face, 7))
    assert draw_table(replace(hinted, title="Daily deal")) == draw_table(hinted)


def test_a_band_drops_a_detail_that_it_would_have_to_cut() -> None:
    full = replace(MIDGAME, columns=(LONGEST,) * 7)
    bare, short, long = (
        draw_table(replace(full, ending=Ending("Diese Partie war nie zu gewinnen", detail)))
        for detail in ("", "12 von 52", "12 von 52 Karten auf den Ablagestapeln")
    )
    assert short != bare == long

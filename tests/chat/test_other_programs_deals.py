import pytest

from bot.engine import deal
from bot.engine.deals import find_deal_number
from tests.engine.other_programs import BOARD, DIGITS, SAMPLES


@pytest.mark.parametrize("name", SAMPLES)
async def test_a_paste_or_a_file_is_answered_with_the_command_that_deals_it(ada, name):
    await ada.sends("/new 1", "d")
    game = await ada.game()

    (pasted,) = await ada.sends(SAMPLES[name])
    (uploaded,) = await ada.uploads(f"Deal 24 draw 3\n{SAMPLES[name]}".encode("utf-16"))

    assert pasted.text == uploaded.text
    assert pasted.marked("code") == ["/new 24"]
    assert await ada.game() == game


@pytest.mark.parametrize("text", [BOARD.replace("TC TS", "TS TC"), DIGITS[:-3]], ids=range(2))
async def test_a_deal_with_no_known_number_is_sent_on_to_the_solver(ada, text):
    (answer,) = await ada.sends(text)

    assert "kabal solve" in answer.marked("code")


def test_the_number_is_found_for_classic_deals_only():
    numbers = [*range(1, 150), 31999]

    assert [find_deal_number(deal(number)) for number in numbers] == numbers
    assert find_deal_number(deal(32000)) is None

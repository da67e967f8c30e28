"""`kabal try`, played in Chromium. The screenshot is left in the test's temporary folder."""

import re
from pathlib import Path

from playwright.async_api import expect

import bot.chat
from tests.operator.trial import trial
from tests.support.browser import PHONE, browser  # noqa: F401
from tests.support.deals import WINS

expect.set_options(timeout=30_000)

CHAT_SOURCE = "".join(path.read_text("utf-8") for path in Path(bot.chat.__path__[0]).rglob("*.py"))
EMOJI = set(re.findall("[\u23e9-\u23fa\U0001f000-\U0001faff]", CHAT_SOURCE))
HAS_FONT = """async emoji => (await document.fonts.load("1em 'Bot Emoji'", emoji)).length"""


async def test_a_new_player_starts_taps_types_and_wins(browser, tmp_path):  # noqa: F811
    page = await browser.new_page(viewport=PHONE, locale="en-GB")
    board = page.locator(".with-photo").last

    async def type_(text):
        await page.get_by_role("textbox").fill(text)
        await page.keyboard.press("Enter")

    async with trial() as kabal:
        await page.goto(kabal.url)
        await page.get_by_role("button", name="Start").click()
        await expect(board).to_contain_text("A new deal")
        await type_("/set auto off")
        await type_("/new 1")
        await expect(board).to_contain_text("Deal 1 · Draw 1")
        await page.get_by_role("button", name="Undo").last.click()
        await expect(page.locator("#toast")).to_have_text("There is nothing to undo.")
        await page.get_by_role("button", name="Draw", exact=True).last.click()
        await expect(board).to_contain_text("Drew 4♥")
        # With a beginner's tip of two lines, the top edge of the frame may be out of sight.
        await expect(board).to_be_in_viewport(ratio=0.985)
        await page.screenshot(path=tmp_path / "kabal-try.png")

        await type_(WINS[1, 1].removeprefix("D ").partition("JH>F")[0])
        await page.get_by_role("button", name="Finish").click()

        await expect(board).to_contain_text("You won")
        assert await board.get_by_role("img").evaluate("image => image.naturalWidth") == 1024
        assert {emoji for emoji in EMOJI if await page.evaluate(HAS_FONT, emoji)} == EMOJI != set()

"""Make the manual's pictures by playing the real bot in Chromium: `make pictures`."""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import Page, async_playwright, expect

from benchmarks.first_button import press_first
from bot.app import running
from bot.engine import deal
from bot.engine.turn import Auto
from bot.local.page import serve_page
from bot.settings import parse_settings

FOLDER = Path(__file__).parent / "pictures"
_DEAL, _DRAW_THREE_DEAL = 20948091, 1
_TAPS_IN = 14
_GAP = 36


async def _type(page: Page, text: str, answer: str) -> None:
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("article").last).to_contain_text(answer, timeout=30_000)


async def _board(page: Page) -> Image.Image:
    board = page.get_by_role("article").last
    await board.get_by_role("img").evaluate("image => image.decode()")
    await page.mouse.move(0, 0)
    return Image.open(io.BytesIO(await page.screenshot()))


async def _press_first(page: Page, times: int) -> None:
    board = page.get_by_role("article").last
    for _ in range(times):
        before = await board.inner_text()
        await board.locator("button:not(:has(img))").first.click()
        await expect(board).not_to_have_text(before, use_inner_text=True)


async def _play(page: Page) -> list[Image.Image]:
    taps_to_win = len([*press_first(deal(_DEAL), Auto.ON)])
    await page.get_by_role("button", name="Start").click()
    # A first game uses up the beginner's lessons.
    await _type(page, f"/new {_DEAL}", f"Deal {_DEAL}")
    await _press_first(page, taps_to_win)
    await _type(page, f"/new {_DEAL}", "A new deal")
    await _press_first(page, _TAPS_IN)
    under_way = await _board(page)
    await _press_first(page, taps_to_win - _TAPS_IN)
    await _type(page, "/set language nb", "Lagret")
    await _type(page, "/board", "gikk opp")
    won = await _board(page)
    await _type(page, "/set language en", "Saved")
    await _type(page, "/set theme dark", "Dark table")
    await page.locator("#open-options").click()
    await page.get_by_label("Dark chat").check()
    await page.keyboard.press("Escape")
    await _type(page, f"/new {_DRAW_THREE_DEAL} draw3", "Draw 3")
    await _press_first(page, _TAPS_IN)
    await _type(page, "/hint", "Hint:")
    return [under_way, await _board(page), won]


async def _screenshots(folder: Path) -> list[Image.Image]:
    async with serve_page(None) as local, async_playwright() as playwright:
        variables = {
            "TELEGRAM_BOT_TOKEN": local.token,
            "KABAL_API_URL": local.api_url,
            "KABAL_DATABASE_URL": f"sqlite:///{folder / 'kabal.db'}",
            "KABAL_PACING": "false",
        }
        async with running(parse_settings(variables)) as service:
            serving = asyncio.create_task(service.run())
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
            )
            page = await browser.new_page(
                viewport={"width": 375, "height": 716}, device_scale_factor=1.5, locale="en-GB"
            )
            await page.goto(local.page_url)
            try:
                return await _play(page)
            finally:
                serving.cancel()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        screenshots = asyncio.run(_screenshots(Path(scratch)))
    width, height = screenshots[0].size
    sheet = Image.new("RGBA", (len(screenshots) * (width + _GAP) - _GAP, height))
    for place, screenshot in enumerate(screenshots):
        sheet.paste(screenshot, (place * (width + _GAP), 0))
    FOLDER.mkdir(exist_ok=True)
    sheet.save(FOLDER / "kabal.png", optimize=True)

"""Make the manual's pictures by playing the real bot in Chromium: `make pictures`."""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import Page, async_playwright, expect

from bot.app import running
from bot.engine import Rules, deal
from bot.local.page import serve_page
from bot.settings import parse_settings
from bot.solver.hints import find_hint_line

FOLDER = Path(__file__).parent / "pictures"
_DEAL = 4711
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


async def _play(page: Page) -> list[Image.Image]:
    line = [str(move) for move in find_hint_line(deal(_DEAL, Rules()), auto=False, seconds=9).moves]
    middle = next(
        n for n in range(len(line) // 2, 0, -1) if line[n][-1].isdigit() and line[n - 1] != "D"
    )
    await page.get_by_role("button", name="Start").click()
    await _type(page, "/set auto off", "Saved")
    await _type(page, f"/new {_DEAL}", f"Deal {_DEAL}")
    await _type(page, " ".join(line[: middle - 1]), f"Moves {middle - 1} ")
    await _type(page, line[middle - 1].lower(), f"Moves {middle} ")
    shots = [await _board(page)]
    await _type(page, "/set deck fourcolour", "Saved")
    await _type(page, "/hint", "Hint:")
    shots.append(await _board(page))
    await _type(page, " ".join(line[middle:]), "You won")
    await _type(page, "/set deck classic", "Saved")
    await _type(page, "/set language nb", "Lagret")
    await _type(page, "/board", "gikk opp")
    return [*shots, await _board(page)]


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

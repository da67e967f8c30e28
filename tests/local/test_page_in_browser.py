"""The chat page in Chromium. A browser is slow to start, so each test is one long visit."""

import asyncio
import io
from urllib.parse import urlsplit

from PIL import Image
from playwright.async_api import Page, expect

from bot.commands.trial_languages import page_languages
from bot.local import Fault, serve_page
from tests.local.client import png
from tests.local.tiny_bot import tiny_bot
from tests.support.browser import LAPTOP, PHONE, browser  # noqa: F401

# Notes any moment at which the board has no picture that is ready to be shown.
WATCH_FOR_FLICKER = """board => {
    window.flickered = false;
    new MutationObserver(() => {
        const picture = board.querySelector("img");
        window.flickered ||= !(picture?.complete && picture.naturalWidth);
    }).observe(board, { subtree: true, childList: true, attributes: true });
}"""


def button(page: Page, name: str):
    return page.get_by_role("button", name=name, exact=True)


async def say(page: Page, text: str) -> None:
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


async def choose(page: Page, name: str) -> None:
    await page.locator("#open-options").click()
    await button(page, name).click()


async def middle_of(node) -> tuple[int, int, int]:
    picture = Image.open(io.BytesIO(await node.screenshot())).convert("RGB")
    return picture.getpixel((picture.width // 2, picture.height // 2))


async def test_a_visit_on_a_phone(browser, tmp_path):  # noqa: F811
    page = await browser.new_page(viewport=PHONE, locale="en-GB")
    problems, requested = [], []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda line: problems.append(line.text))
    page.on("request", lambda request: requested.append(request.url))
    last = page.get_by_role("article").last

    async with serve_page(None) as local, tiny_bot(local):
        await page.goto(local.page_url)
        await expect(page.get_by_text("Solitaire in a chat.")).to_be_visible()
        await button(page, "Start").click()
        board = page.locator(".with-photo")
        await expect(board).to_be_in_viewport(ratio=1)
        await expect(board.locator("b")).to_have_text("Deal 4711 · Draw 1")

        await board.evaluate(WATCH_FOR_FLICKER)
        answered = asyncio.Event()
        local.telegram.faults.add(Fault.delay(answered), method="answerCallbackQuery")
        await button(page, "Draw").click()
        await expect(button(page, "Draw")).to_have_attribute("aria-busy", "true")
        answered.set()
        await expect(board).to_contain_text("Moves 1")
        await expect(page.locator("[aria-busy]")).to_have_count(0)
        await expect(button(page, "Draw")).to_be_focused()
        picture = f"/files/{local.person.last_from_bot.file.id}"
        await expect(board.get_by_role("img")).to_have_attribute("src", picture)
        assert await page.evaluate("flickered") is False

        await button(page, "Toast").click()
        await expect(page.locator("#toast")).to_have_text("<Toast> it is")
        await button(page, "Alert").click()
        await expect(page.get_by_role("alertdialog")).to_contain_text("<Alert> it is")
        await button(page, "OK").click()

        await page.get_by_role("link", name="Challenge").click()
        await expect(last).to_contain_text("en: /start deal-7")

        await board.get_by_role("link", name="/file").click()
        async with page.expect_download() as started:
            await page.get_by_role("link", name="blåbær.txt").click()
        download = await started.value
        assert (await download.path()).read_bytes() == b"kabal 1"

        (tmp_path / "game.txt").write_text("deal 7")
        await page.locator("#file").set_input_files(tmp_path / "game.txt")
        await expect(last).to_contain_text("game.txt says deal 7")
        (tmp_path / "cat.png").write_bytes(png())
        await page.locator("#file").set_input_files(tmp_path / "cat.png")
        await expect(last).to_contain_text("a photo")

        await page.keyboard.type("d")
        await page.keyboard.press("Shift+Enter")
        await page.keyboard.insert_text("<img src=x><b>&amp;")
        await page.keyboard.press("Enter")
        await expect(last.locator(".text")).to_have_text("🂡 en: d\n<img src=x><b>&amp;")
        await expect(last.locator("i")).to_have_text("en")
        await expect(last).to_be_in_viewport(ratio=1)
        assert local.person.messages[-2].text == "d\n<img src=x><b>&amp;"

        assert problems == []
        assert all(url.startswith(local.page_url) for url in requested)


async def test_a_norwegian_visit_on_a_laptop_that_outlasts_a_restart(browser, tmp_path):  # noqa: F811
    page = await browser.new_page(viewport=LAPTOP, locale="nn-NO", color_scheme="dark")
    last = page.get_by_role("article").last

    async with serve_page(tmp_path, 0, page_languages()) as local, tiny_bot(local):
        local.person.send("hei")
        await page.goto(local.page_url)
        await button(page, "Kommandoer").click()
        await button(page, "Del ut /start").click()
        await expect(page.locator(".with-photo")).to_be_in_viewport(ratio=1)
        await say(page, "/think")
        await expect(page.locator("#presence")).to_have_text("skriver …")
        await say(page, "trekk")
        await expect(last).to_contain_text("nb: trekk")
        assert await page.locator("#presence").inner_text() == "bot"

    await expect(page.locator("#presence")).to_have_text("kobler til …")
    await page.get_by_role("combobox").select_option("en")
    await say(page, "draw")
    await expect(page.locator("#toast")).to_contain_text("Not sent")
    await expect(page.get_by_role("textbox", name="Message")).to_have_value("draw")

    port = urlsplit(local.page_url).port
    async with serve_page(tmp_path, port, page_languages()) as local, tiny_bot(local):
        await button(page, "Send").click()
        await expect(last).to_contain_text("en: draw")
        await button(page, "Draw").click()
        await expect(page.locator(".with-photo")).to_contain_text("Moves 1")


async def test_a_dark_chat_shows_suits_animations_and_code_as_the_apps_do(browser):  # noqa: F811
    page = await browser.new_page(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    last = page.get_by_role("article").last

    async with serve_page(None) as local, tiny_bot(local):
        local.person.send("/replay")
        await page.goto(local.page_url)
        await expect(last.get_by_role("img")).to_have_js_property("naturalWidth", 40)
        await expect(last.locator("time")).to_have_attribute("title", "")

        await page.locator("#open-options").click()
        await page.get_by_label("Dark chat").check()
        await page.reload()
        await expect(last.locator(".text")).to_have_css("color", "rgb(245, 245, 245)")
        await expect(last.locator(".suit")).to_have_text(["♠", "♣︎"])
        for suit in await last.locator(".suit").all():
            assert max(await middle_of(suit)) < 40

        await last.locator("code").click()
        await expect(page.locator("#toast")).to_have_text("Copied")
        assert await page.evaluate("navigator.clipboard.readText()") == "/new easy"
        assert len(local.person.messages) == 2
        await say(page, "hi")
        await expect(last).to_contain_text("en: hi")
        await expect(last.locator("time")).to_have_attribute("title", "With sound")


async def test_one_player_shares_to_the_group_and_another_follows_the_link(browser):  # noqa: F811
    page = await browser.new_page(viewport=PHONE)
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    last, options = page.get_by_role("article").last, page.locator("#open-options")

    async with serve_page(None) as local, tiny_bot(local):
        first, second, *_ = local.players
        await page.goto(local.page_url)
        await choose(page, "Card club")
        await button(page, "Add the bot to the group").click()
        await last.get_by_role("link", name="/new").click()
        await expect(last).to_contain_text("en: /new@KabalBot")
        await say(page, "unheard")
        await button(page, "Reply").first.click()
        await say(page, "35")
        await expect(last).to_contain_text("en: 35")
        await expect(page.get_by_text("en: unheard")).to_have_count(0)

        await choose(page, "Kabal")
        await button(page, "Start").click()
        await page.get_by_role("link", name="Share").click()
        await page.get_by_role("dialog").get_by_role("button", name="Card club").click()
        await expect(last.locator(".text")).to_have_text(
            "https://t.me/KabalBot?start=deal-8\nI won"
        )
        assert local.group.messages[-1].sender.id == first.id

        await choose(page, "Player 2")
        await expect(last.locator(".sender")).to_have_text("Player 1")
        await last.get_by_role("link").click()
        await expect(last).to_contain_text("en: /start deal-8")
        await expect(page.get_by_role("article")).to_have_count(2)
        assert second.messages[0].text == "/start deal-8"

        await expect(options).to_have_attribute("data-unread", "")
        first.send("/replay")
        await expect(options).to_have_attribute("data-unread", "silent")
        first.send("hi")
        await expect(options).to_have_attribute("data-unread", "ringing")
        assert problems == []

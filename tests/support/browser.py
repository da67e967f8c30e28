"""The system's Chromium, driven by Playwright. Import the `browser` fixture to use it."""

import os
import shutil
from collections.abc import AsyncIterator

import pytest
from playwright.async_api import Browser, async_playwright

PHONE = {"width": 390, "height": 760}
LAPTOP = {"width": 1366, "height": 660}

# The browser is to reach the test's own server and nothing else.
OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture
async def browser() -> AsyncIterator[Browser]:
    """Open a page with `await browser.new_page(viewport=PHONE, locale="nb-NO")`."""
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    if executable is None:
        if os.environ.get("CI"):
            pytest.fail("CI must have Chromium on the PATH")
        pytest.skip("Chromium is not on the PATH")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=executable, args=[*OFFLINE_FLAGS, "--disable-gpu"]
        )
        yield chromium
        await chromium.close()

"""Two ways to be the bot: bare HTTP, which shows Telegram's exact words, and the real library."""

import io
import json
from typing import Any

import httpx
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.local import LocalTelegram

# Loading certificates would take longer than most of these tests.
PLAIN_HTTP = {"verify": False, "trust_env": False}


class Client:
    def __init__(self, telegram: LocalTelegram) -> None:
        self.http = httpx.AsyncClient(
            base_url=f"{telegram.api_url}/bot{telegram.token}/", **PLAIN_HTTP
        )

    async def post(self, method: str, **params: Any) -> httpx.Response:
        files = {name: value for name, value in params.items() if isinstance(value, bytes)}
        if not files:
            return await self.http.post(method, json=params)
        form = {
            name: value if isinstance(value, str) else json.dumps(value)
            for name, value in params.items()
            if name not in files
        }
        return await self.http.post(method, data=form, files=files)

    async def ok(self, method: str, **params: Any) -> Any:
        body = (await self.post(method, **params)).json()
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method: str, **params: Any) -> str:
        response = await self.post(method, **params)
        body = response.json()
        assert not body["ok"]
        assert body["error_code"] == response.status_code
        return f"{response.status_code} {body['description']}".removeprefix("400 Bad Request: ")


def library_bot(api_url: str, token: str) -> Bot:
    return Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=HTTPXRequest(httpx_kwargs=PLAIN_HTTP),
        get_updates_request=HTTPXRequest(httpx_kwargs=PLAIN_HTTP),
    )


def png(colour: str = "green", size: tuple[int, int] = (40, 40)) -> bytes:
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def gif() -> bytes:
    buffer = io.BytesIO()
    first, second = (Image.new("RGB", (40, 30), colour) for colour in ("green", "red"))
    first.save(buffer, "GIF", save_all=True, append_images=[second], loop=0)
    return buffer.getvalue()


def keyboard(*labels: str) -> dict[str, Any]:
    return {"inline_keyboard": [[{"text": label, "callback_data": label} for label in labels]]}

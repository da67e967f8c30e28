"""The page's server: its guards, and what it keeps across a restart."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from bot.local import PageLanguage, serve_page
from tests.local.client import PLAIN_HTTP, Client, keyboard, png


@pytest.fixture
async def local():
    async with serve_page(None) as local:
        yield local


@pytest.fixture
async def http(local):
    headers = {"Origin": local.page_url.rstrip("/")}
    async with httpx.AsyncClient(base_url=local.page_url, headers=headers, **PLAIN_HTTP) as http:
        yield http


async def test_other_origins_and_hosts_are_refused(local, http):
    page = await http.get("/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    for headers in (
        {"Origin": "https://other.invalid"},
        {"Origin": "null"},
        {"Origin": local.telegram.api_url},
        {"Host": "other.invalid", "Origin": "http://other.invalid"},
    ):
        assert (await http.get("/", headers=headers)).status_code == 403
        assert (await http.post("/send", json={"text": "a"}, headers=headers)).status_code == 403
        socket = HTTPRequest(f"ws{local.page_url.removeprefix('http')}chat", headers=headers)
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(socket)
    del http.headers["Origin"]
    assert (await http.post("/send", json={"text": "a"})).status_code == 403
    assert local.person.messages == []


async def test_malformed_actions_change_nothing(local, http):
    for path, body in [
        ("/send", b"{"),
        ("/send", b'{"text": " "}'),
        ("/send", rb'{"text": "\ud83d"}'),
        ("/send?language=xx", b'{"text": "a"}'),
        ("/send?player=5", b'{"text": "a"}'),
        ("/send?chat=other", b'{"text": "a"}'),
        ("/tap", b'{"message": "one", "data": "a"}'),
        ("/upload", b""),
    ]:
        assert (await http.post(path, content=body)).status_code == 400
    assert (await http.get("/%2e%2e/web.py")).status_code == 403
    assert (await http.get("/files/abc")).status_code == 404
    assert not local.telegram.updates.sent


async def test_long_text_is_split_between_whole_characters(local, http):
    await http.post("/send", json={"text": "a" + "🏠" * 2048})
    assert [message.text for message in local.person.messages] == ["a" + "🏠" * 2047, "🏠"]


@pytest.mark.parametrize("kind", ["html", "svg"])
async def test_an_uploaded_web_page_is_only_ever_a_download(local, http, kind):
    await http.post("/upload", params={"name": f'a".{kind}'}, content=b"<script>")
    response = await http.get(f"/files/{local.person.messages[0].file.id}")
    assert response.headers["Content-Type"] == "application/octet-stream"
    assert response.headers["Content-Disposition"] == f"attachment; filename*=UTF-8''a%22.{kind}"


async def test_a_busy_port_is_an_os_error_and_touches_no_history(local, tmp_path):
    with pytest.raises(OSError, match="in use"):
        async with serve_page(tmp_path / "state", urlsplit(local.page_url).port):
            pass
    assert not (tmp_path / "state").exists()


async def test_the_folder_is_whole_without_a_clean_stop(tmp_path):
    async with serve_page(tmp_path / "live") as before:
        api, player = Client(before.telegram), before.person
        async with api.http:
            player.send("/start")
            (start,) = await api.ok("getUpdates")
            await api.ok("getUpdates", offset=start["update_id"] + 1)
            await api.ok("sendPhoto", chat_id=player.id, photo=png(), reply_markup=keyboard("Draw"))
            player.send_document("game.txt", b"deal 7")
            gone = await api.ok("sendPhoto", chat_id=player.id, photo=png("red"))
            await api.ok("deleteMessage", chat_id=player.id, message_id=gone["message_id"])
        shutil.copytree(tmp_path / "live", tmp_path / "killed")

    async with serve_page(tmp_path / "killed") as after:
        assert after.person.messages == player.messages
        assert after.person.send("d").id > gone["message_id"]
        owed, new = after.telegram.updates.pending
        assert owed.update == before.telegram.updates.sent[-1]
        assert new.id > owed.id
    assert len(list((tmp_path / "killed" / "chat-files").iterdir())) == 2


async def test_a_damaged_history_starts_an_empty_chat_with_new_ids(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    async with serve_page(tmp_path) as before:
        old = before.person.send("a")
    (tmp_path / "chat.json").write_text("{")
    monkeypatch.setattr("time.time", lambda: 1_800_000_060)
    async with serve_page(tmp_path) as after:
        assert after.person.messages == []
        assert after.person.send("b").id > old.id
        assert after.telegram.updates.pending[0].id > before.telegram.updates.pending[0].id
    assert "damaged" in caplog.text


async def test_the_history_of_version_1_0_opens_as_the_first_players(tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_798_200_600)  # while its update is still due
    shutil.copytree(Path(__file__).parent / "history-1.0", tmp_path, dirs_exist_ok=True)
    async with serve_page(tmp_path) as local:
        asked, answer = local.person.messages
        assert (asked.text, asked.sender.id) == ("/new 1", local.person.id)
        assert (answer.document, answer.button("Draw").data) == (b"deal 1", "d")
        (owed,) = local.telegram.updates.pending
        assert owed.update["message"]["chat"]["id"] == local.person.chat_id
        assert local.players[1].messages == local.group.messages == []


async def test_every_chat_outlasts_a_restart_and_the_bot_may_write_where_it_could(tmp_path):
    async with serve_page(tmp_path) as before:
        before.players[1].send("mine")
        before.group.add_bot()
        before.players[2].inside(before.group).send("ours")
    async with serve_page(tmp_path) as after:
        assert after.players[1].messages == before.players[1].messages
        assert after.group.messages == before.group.messages
        api = Client(after.telegram)
        async with api.http:
            statuses = [
                (await api.post("sendMessage", chat_id=chat.id, text="hi")).status_code
                for chat in (after.players[1], after.group, after.players[2])
            ]
        assert statuses == [200, 200, 403]


async def test_a_language_is_data_and_what_it_lacks_is_english():
    made_up = PageLanguage("xx-yy", "Xy", {"send": "Zend"}, aliases=("XX",))
    async with serve_page(None, languages=[made_up]) as local:
        headers = {"Origin": local.page_url.rstrip("/")}
        async with httpx.AsyncClient(
            base_url=local.page_url, headers=headers, **PLAIN_HTTP
        ) as http:
            (served,) = (await http.get("/languages")).json()
            await http.post("/send?language=xx-yy", json={"text": "a"})
        assert local.person.user.language_code == "xx-yy"
    assert served["tags"] == ["xx-yy", "xx"]
    assert (served["words"]["send"], served["words"]["start"]) == ("Zend", "Start")

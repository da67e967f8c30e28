"""`kabal status`, and the same counts as metrics."""

import asyncio
import json
import time
from datetime import datetime

import httpx
import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import update

from bot.cli import main
from bot.engine import GameFile, Rules, deal, write_game
from bot.host import status
from bot.solver import solve
from bot.storage.connection import parse_url
from bot.storage.models import Game
from bot.storage.schema import transaction
from tests.storage.damage import contents
from tests.storage.files import load_saved
from tests.support.postgres import on_both, url_for
from tests.support.process import free_port

WIN = solve(deal(1), seconds=None, nodes=10**6).moves


@pytest.fixture
def database_url(request, database_url):
    return url_for(request, database_url)


@pytest.fixture
def quiet_world(quiet_world):
    quiet_world.variables["KABAL_METRICS_LISTEN"] = f"127.0.0.1:{free_port()}"
    return quiet_world


def kabal(database_url, *arguments):
    return CliRunner().invoke(main, arguments, env={"KABAL_DATABASE_URL": database_url})


async def scrape(world):
    async with httpx.AsyncClient(verify=False, timeout=30) as client:
        page = await client.get(f"http://{world.variables['KABAL_METRICS_LISTEN']}/metrics")
    families = text_string_to_metric_families(page.text)
    return {" ".join([s.name, *s.labels.values()]): s.value for f in families for s in f.samples}


@on_both
async def test_chats_games_wins_and_players_are_counted(world, ada, database_url, monkeypatch):
    monkeypatch.setattr(status, "_SCRAPE_WAITS", 30)
    bob, eve = world.player("Bob"), world.player("Eve")
    await ada.sends("/set auto off", "/new 1")
    await ada.sends(*(" ".join(map(str, WIN[i : i + 100])) for i in range(0, len(WIN), 100)))
    await ada.sends("/new 2", "d", "/new 3")
    await ada.uploads(write_game(GameFile(1, Rules(), WIN)).encode())
    await ada.inside(world.group(ada)).sends("/new 4")
    for player, days in ((bob, 3), (eve, 8)):
        await player.sends("/new 1", "d")
        with transaction(parse_url(database_url)) as connection:
            games = update(Game).filter_by(chat_id=player.person.user.id)
            connection.execute(games.values(played_at=time.time() - days * 24 * 3600))

    counts = json.loads(kabal(database_url, "status", "--json").stdout)
    words = kabal(database_url, "status").stdout
    metrics = await scrape(world)

    assert counts.pop("database_bytes") > 50_000
    assert counts == {
        "chats": 4,
        "groups": 1,
        "games": 4,
        "wins": 1,
        "players_last_day": 2,
        "players_last_week": 3,
        "last_backup": None,
    }
    assert "Players, last week  3\n" in words
    assert "Ada" not in words
    names = ("chats", "games", "wins", "players day", "players week")
    assert [metrics[f"kabal_{name}"] for name in names] == [4, 4, 1, 2, 3]


async def test_many_scrapes_share_one_slow_count(world, monkeypatch):
    counted, count = [], status.count
    monkeypatch.setattr(status, "_SCRAPE_WAITS", 30)
    monkeypatch.setattr(status, "count", lambda url: counted.append(time.sleep(0.5)) or count(url))

    pages = [*await asyncio.gather(*(scrape(world) for _ in range(5))), await scrape(world)]

    assert [page["kabal_chats"] for page in pages] == [0] * 6
    assert len(counted) == 1


def test_a_database_of_the_first_release_is_counted_as_it_is(tmp_path, database_url):
    load_saved(tmp_path / "kabal.db")
    kabal(database_url, "backup", "saved.db")
    before = contents(tmp_path)

    counts = json.loads(kabal(database_url, "status", "--json").stdout)

    assert counts["chats"] == 4
    assert datetime.fromisoformat(counts["last_backup"]).timestamp() == pytest.approx(
        time.time(), abs=60
    )
    assert f"ago, {tmp_path / 'saved.db'}\n" in kabal(database_url, "status").stdout
    assert contents(tmp_path) == before


def test_a_missing_database_is_not_made(tmp_path, database_url):
    assert "There is no database" in kabal(database_url, "status").stderr
    assert contents(tmp_path) == {}

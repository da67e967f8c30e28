from dataclasses import replace
from itertools import pairwise

from benchmarks.measures import tap
from benchmarks.rig import processes
from benchmarks.rig.players import Player
from benchmarks.scale import QUICK


async def test_the_tap_benchmark_runs_and_each_tap_changes_the_table(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(processes, "_RETENTION", replace(processes._RETENTION, pictures=True))
    pictures, act = [], Player.act

    async def act_and_look(player, action):
        seconds = await act(player, action)
        pictures.append(player.board.photo)
        return seconds

    monkeypatch.setattr(Player, "act", act_and_look)

    cpu, wait = await tap.measure(replace(QUICK, warm_up_games=0, rounds=1))

    assert len(pictures) >= 15
    assert all(before != after for before, after in pairwise(pictures))
    for row in (cpu, wait):
        assert float(row.result.removesuffix("×")) > 0
        assert f"{len(pictures)} taps each" in row.detail

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.local import Fault
from tests.reliability.watching import until_counted
from tests.support.process import free_port


@pytest.fixture
def quiet_world(quiet_world):
    quiet_world.variables["KABAL_METRICS_LISTEN"] = f"127.0.0.1:{free_port()}"
    return quiet_world


@pytest.fixture
async def monitor(world):
    address = f"http://{world.variables['KABAL_METRICS_LISTEN']}"
    async with httpx.AsyncClient(base_url=address, verify=False, timeout=30) as client:
        yield client


async def test_health_fails_while_updates_cannot_be_fetched(world, ada, monitor):
    assert (await monitor.get("/healthz")).text == "ok\n"

    world.telegram.faults.add(Fault.error(502), method="getUpdates", times=None)
    ada.person.send("d")
    await until_counted(world, "telegram_errors_total", kind="NetworkError")
    assert (await monitor.get("/healthz")).status_code == 503

    world.telegram.faults.clear()
    await ada.sends("d")
    assert (await monitor.head("/healthz")).status_code == 200


async def test_metrics_count_what_happened(world, ada, monitor):
    world.telegram.faults.add(Fault.error(502), method="editMessageMedia")
    await ada.taps("Draw")
    await ada.does(world.telegram.updates.repeat)
    await ada.sends("/check")

    families = text_string_to_metric_families((await monitor.get("/metrics")).text)

    read = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert read["kabal_updates_total", "applied"] == 4
    assert read["kabal_updates_total", "repeated"] == 1
    assert read["kabal_tap_to_picture_seconds_count",] == 2
    assert read["kabal_telegram_errors_total", "NetworkError"] == 1
    assert read["kabal_solver_verdicts_total", "winnable"] == 1
    queues = {key[1] for key in read if key[0] == "kabal_queue_depth"}
    assert queues == {"updates", "deliveries", "toasts", "questions", "solver"}

"""Every world's requests are checked where the specification is at hand. This skips where not."""

import pytest

from tests.local import spec


@pytest.mark.skipif(not spec.available, reason="the Bot API specification is missing")
async def test_each_kind_of_request_follows_the_specification(world, ada):
    await ada.sends("/new 1", "/help", "/export")
    await ada.sends("/board")
    await ada.taps("Draw")
    await ada.taps("Menu")

    requests = world.telegram.requests
    for request in requests:
        spec.check_request(request.method, request.params)
    sends = {"sendMessage", "sendPhoto", "sendDocument", "editMessageMedia", "deleteMessage"}
    assert sends <= {request.method for request in requests}

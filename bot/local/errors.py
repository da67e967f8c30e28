"""Telegram's refusals."""

from typing import Any


class ApiError(Exception):
    """An answer with `"ok": false`. Its code is also the HTTP status."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def body(self) -> dict[str, Any]:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


class RawAnswer(Exception):
    """An answer that is not the Bot API's own, as from a proxy or a server in trouble."""

    def __init__(self, status: int, body: str) -> None:
        super().__init__(status, body)
        self.status = status
        self.body = body


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def too_many_requests(retry_after: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)


def unsupported(what: str) -> ApiError:
    """For what Telegram can do and the stand-in cannot: better refused than silently ignored."""
    return bad_request(f"the local stand-in does not support {what}")

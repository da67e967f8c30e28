"""The one kind of error that an operator is meant to read."""

import click


class OperatorError(click.ClickException):
    """Ends a command with one line, which names the cause and holds no secret."""

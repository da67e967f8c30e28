"""`kabal doctor` and `kabal status`."""

import asyncio

import click

from bot.errors import OperatorError

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}


@click.command(short_help="Check the set-up, and say how to mend it.")
@click.option(
    "--chat",
    metavar="ID",
    help="Also send, edit and delete each kind of message in this user's or group's chat.",
)
def doctor(chat: str | None) -> None:
    """Check the settings, the token, the webhook, the database, the disk and the backups.

    It changes nothing and takes no updates, so it is safe beside a running bot. It exits with 1
    if a check fails, and with 0 otherwise, also after a warning.
    """
    from bot.host.doctor import examine
    from bot.host.findings import Finding, Level
    from bot.settings import parse_id

    try:
        chat_id = None if chat is None else parse_id(chat)
    except ValueError as error:
        raise OperatorError(f"--chat {error}.") from None
    levels = set()

    def report(finding: Finding) -> None:
        levels.add(finding.level)
        level = click.style(f"{finding.level:<4}", fg=_COLOURS.get(finding.level))
        click.echo(f"{level}  {finding.subject:<16} {finding.text}")

    asyncio.run(examine(chat_id, report))
    if Level.FAILURE in levels:
        raise SystemExit(1)


@click.command(short_help="Count the chats, games and players.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(as_json: bool) -> None:
    """Count the chats, games and players, and show the database's size and last backup.

    It changes nothing, shows no names, and is safe beside a running bot.
    """
    from bot.host import status as wording
    from bot.settings import load_database_url
    from bot.storage.counts import count

    url = load_database_url()
    counts = count(url)
    click.echo(wording.as_json(counts) if as_json else wording.as_text(counts, url))

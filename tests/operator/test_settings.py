"""Settings from the environment and from .env."""

import re
from pathlib import Path

import pytest

from bot.errors import OperatorError
from bot.settings import NAMES, Address, load_database_url, load_settings, wants_telegram
from tests.operator.command import CHECKOUT, complaints, kabal

TOKEN = "123456:AAH-secret_part"
PLAIN = f"TELEGRAM_BOT_TOKEN={TOKEN}\nKABAL_PACING=false\n"

WRONG = {
    "TELEGRAM_BOT_TOKEN": (f"bot{TOKEN}", "must be the token from @BotFather"),
    "KABAL_DATABASE_URL": ("mysql://kabal:secret@127.0.0.1:9/x", "must name SQLite or PostgreSQL"),
    "KABAL_API_URL": (f"http://127.0.0.1:9/bot{TOKEN}/", "must be the server's address alone"),
    "KABAL_API_TIMEOUT": ("0", "must be above 0."),
    "KABAL_WEBHOOK_URL": ("127.0.0.1/hook", "must be a URL that starts with https://"),
    "KABAL_WEBHOOK_SECRET": ("secret with spaces", "must be 1 to 256 of A-Z"),
    "KABAL_LISTEN": ("127.0.0.1:70000", "must be HOST:PORT"),
    "KABAL_METRICS_LISTEN": ("on", "must be HOST:PORT"),
    "KABAL_ALLOW": (f"1001, {TOKEN}", "takes ids such as 123456789 or -1001234567890, not “123"),
    "KABAL_BACKUP_DIR": ("true", "must be a folder on this machine"),
    "KABAL_BACKUPS_KEPT": ("0", "must be at least 1."),
    "KABAL_SENDS_PER_SECOND": ("1,000", "must be a number, such as 20 or 2.5."),
    "KABAL_PACING": ("maybe", "must be true or false."),
    "KABAL_SOLVER_WORKERS": ("two", "must be a whole number."),
    "KABAL_LOG_LEVEL": ("loud", "must be 'DEBUG', 'INFO'"),
}

SAVED_AS = {
    "a byte order mark": PLAIN.encode("utf-8-sig"),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "a Windows code page": f"# Bjørns kabal\n{PLAIN}".encode("cp1252"),
    "no last line end": PLAIN.strip().encode(),
}
TYPED_AS = {
    "quotes": f"TELEGRAM_BOT_TOKEN=\"{TOKEN}\"\nKABAL_PACING='false'",
    "curly quotes": f"TELEGRAM_BOT_TOKEN=“{TOKEN}”\nKABAL_PACING=‘false’",
    "export": f"export TELEGRAM_BOT_TOKEN={TOKEN}\nexport  KABAL_PACING=false",
    "Windows shells": f'$env:TELEGRAM_BOT_TOKEN = "{TOKEN}"\nset KABAL_PACING=false',
    "spaces": f"  TELEGRAM_BOT_TOKEN = {TOKEN}  \n\n\tKABAL_PACING=\N{NO-BREAK SPACE}false",
    "comments": f"# Mine\n#KABAL_LISTEN=x\nTELEGRAM_BOT_TOKEN={TOKEN} # new\nKABAL_PACING=false",
    "lower case": f"telegram_bot_token={TOKEN}\nKabal_Pacing=False",
    "empty values": f'{PLAIN}KABAL_LISTEN=\nKABAL_LOG_LEVEL=""\nKABAL_WEBHOOK_URL= # later',
    "a later line": f"TELEGRAM_BOT_TOKEN=1:old\n{PLAIN}",
    "another program's lines": f'My bot\nNOTE="unclosed\n{PLAIN}OTHER="x"\nKABAL_PORT=tcp://x',
}


def save(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())


def refusal():
    with pytest.raises(OperatorError) as raised:
        load_settings()
    return raised.value.message


async def test_each_wrong_setting_stops_the_start_with_a_line_that_names_it():
    lines = await complaints(*(kabal("run", **{name: WRONG[name][0]}) for name in NAMES))

    for name, line in zip(NAMES, lines, strict=True):
        assert line.startswith(f"{name} {WRONG[name][1]}")
        assert "secret" not in line


@pytest.mark.parametrize("form", SAVED_AS | TYPED_AS)
def test_env_file_is_read_as_people_write_it(form):
    save(PLAIN)
    expected = load_settings()
    save((SAVED_AS | TYPED_AS)[form])

    assert load_settings() == expected
    assert (expected.token, expected.pacing) == (TOKEN, False)


@pytest.mark.parametrize("rest", [f": {TOKEN}", f" {TOKEN}", f'="{TOKEN}', f":{TOKEN}="])
def test_an_unreadable_line_is_named_and_not_shown(rest):
    save(f"# Mine\n\nTELEGRAM_BOT_TOKEN{rest}\n")

    assert refusal() == (
        "Line 3 of .env must look like TELEGRAM_BOT_TOKEN=value, with any quotes closed."
    )
    assert wants_telegram()


async def test_the_line_about_an_unreadable_one_stands_alone():
    save('KABAL_ALLOW="1001\n')

    assert (await kabal("run")).complaint.startswith("Line 1 of .env")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("DATABSE_URL", "DATABASE_URL"),
        ("ALOW", "ALLOW"),
        ("ALLOWED_USERS", "ALLOW"),
        ("BACKUP_FOLDER", "BACKUP_DIR"),
        ("BACKUP_KEEP", "BACKUPS_KEPT"),
    ],
)
def test_a_misspelt_setting_does_not_fall_back_on_the_default(written, meant):
    save(f"KABAL_{written}=5")

    assert refusal() == f"KABAL_{written} is not a setting. Did you mean KABAL_{meant}?"


@pytest.mark.parametrize(
    "text",
    [
        "1001,-1002003",
        "1001, -1002003,",
        "1001 -1002003 1001 # Ada and the club",
        "1001;\N{MINUS SIGN}1002003",
        "\N{LEFT-TO-RIGHT MARK}1001 | \N{EN DASH}1002003",
        '["1001", "-1002003"]',
        '"1001\\n-1002003"',
    ],
)
def test_a_list_of_ids_takes_any_usual_separator(text):
    save(f"KABAL_ALLOW={text}")

    assert load_settings().allow == {1001, -1002003}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1001, @ada", "not “@ada”. Telegram shows bots no id for a name"),
        ("1001-1005", "not “1001-1005”"),
        ("1001:1005", "not “1001:"),
        ("9" * 19, "not “999"),
        ("[]", "at least one id"),
    ],
)
def test_what_is_no_list_of_ids_never_leaves_the_bot_open(text, words):
    save(f"KABAL_ALLOW={text}")

    assert words in refusal()


@pytest.mark.parametrize(("text", "rate"), [("30", 30), ("2.5", 2.5), ("2,5", 2.5), ("Off", None)])
def test_a_rate(text, rate):
    save(f"KABAL_SENDS_PER_SECOND={text}")

    assert load_settings().sends_per_second == rate


def test_a_folder_may_start_at_home_or_here(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))

    for text in ("~/my backups/", "my backups"):
        save(f"KABAL_BACKUP_DIR={text}")
        assert load_settings().backup_dir == tmp_path / "my backups"


def test_the_environment_wins_unless_its_value_is_empty(monkeypatch):
    save(PLAIN)
    monkeypatch.setenv("KABAL_PACING", '"true"')
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "")

    assert (load_settings().token, load_settings().pacing) == (TOKEN, True)


def test_a_password_is_kept_as_written():
    save("KABAL_DATABASE_URL=postgres://kabal:a${b}#c%40d@127.0.0.1:9/kabal")

    assert load_database_url().password == "a${b}#c@d"


def test_a_bare_at_sign_in_a_password_is_refused_before_half_of_it_becomes_a_host():
    save("KABAL_DATABASE_URL=postgresql://kabal:top@secret@127.0.0.1:9/kabal")

    assert "%40" in refusal()
    assert "secret" not in refusal()


def test_a_webhook_needs_a_secret():
    save("KABAL_WEBHOOK_URL=http://127.0.0.1:9/hook")

    assert refusal() == "KABAL_WEBHOOK_SECRET must be set along with KABAL_WEBHOOK_URL."


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("9000", Address("127.0.0.1", 9000)),
        ("0.0.0.0:9000", Address("0.0.0.0", 9000)),
        ("[::1]:9000", Address("::1", 9000)),
        ("OFF", None),
    ],
)
def test_addresses(text, address):
    save(f"KABAL_METRICS_LISTEN={text}")

    assert load_settings().metrics_listen == address


def test_a_backup_is_not_stopped_by_settings_that_it_does_not_use(tmp_path):
    save("TELEGRAM_BOT_TOKEN=wrong\nKABAL_PACING: no\nKABAL_DATABASE_URL=sqlite:///mine.db")

    assert load_database_url().database == str(tmp_path / "mine.db")


def test_a_virtual_environment_called_env_is_no_settings_file():
    Path(".env").mkdir()

    assert load_settings().token is None


def test_the_manual_has_every_setting_and_its_true_default(monkeypatch):
    manual = (CHECKOUT / "docs" / "running.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (.+?) \|", manual, re.MULTILINE))
    assert tuple(rows) == NAMES

    monkeypatch.delenv("KABAL_API_URL")
    defaults = load_settings()
    save("\n".join(f"{name}={cell.strip('`')}" for name, cell in rows.items() if cell[0] == "`"))
    assert load_settings() == defaults

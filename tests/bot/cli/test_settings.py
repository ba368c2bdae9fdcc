import re
from contextlib import nullcontext
from pathlib import Path

import pytest

from bot.cli.env_file import read_env_file
from bot.cli.errors import UsageError
from bot.cli.near_misses import refuse_near_misses
from bot.cli.settings import VARIABLES, Settings
from bot.config import Tuning
from tests.bot.cli.running import igroteka, one_line

ROOT = Path(__file__).parents[3]
TOKEN = "123456:made-up_token"
PLAIN = f"# Токен\nBOT_TOKEN={TOKEN}\nIGROTEKA_WORKERS=3\n"


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    "saved",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251")),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode(),
        f"  export BOT_TOKEN = '{TOKEN}'  \n\n\tIGROTEKA_WORKERS= \" 3\" # three".encode(),
        f"bot_token=“{TOKEN}”\u00a0\nIGROTEKA_WORKERS=3\u200b\n".encode(),
        f'{PLAIN}BOT_TOKEN=\nREDIS_URL=""\nWEBHOOK_URL= # later\n'.encode(),
    ],
)
def test_env_files_as_people_save_them(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert read_env_file(tmp_path / ".env") == {"BOT_TOKEN": TOKEN, "IGROTEKA_WORKERS": "3"}


@pytest.mark.parametrize("line", [TOKEN, f"BOT_TOKEN: {TOKEN}", f'BOT_TOKEN="{TOKEN}'])
def test_a_broken_line_is_named_but_not_quoted(tmp_path, line):
    (tmp_path / ".env").write_text(f"A=1\n\n\n{line}\n")
    with pytest.raises(UsageError, match="line 4 of") as refusal:
        read_env_file(tmp_path / ".env")
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "hunter2"),
        ("REDIS_URL", "hunter2@localhost:6379"),
        ("REDIS_URL", "redis://:hunter2/x@localhost"),
        ("REDIS_URL", "redis://user:12#hunter2@localhost"),
        ("REDIS_URL", "redis://localhost/hunter2"),
        ("REDIS_URL", "redis://localhost?hunter2=1"),
        ("WEBHOOK_SECRET", "hunter2!"),
        ("WEBHOOK_URL", "example.org/hunter2"),
        ("TELEGRAM_API_URL", "http://localhost:hunter2"),
        ("TELEGRAM_PROXY", "hunter2:1080"),
        ("TELEGRAM_PROXY", "socks4://ann:hunter2@localhost:1080"),
        ("TELEGRAM_PROXY", "socks5://ann:12/hunter2@localhost:1080"),
        ("TELEGRAM_PROXY", "http://ann:hunter2я@localhost"),
        ("TELEGRAM_PROXY", "tg://proxy?server=localhost&secret=hunter2"),
        ("IGROTEKA_APP_HOST", "https://hunter2.example"),
        ("IGROTEKA_APP_HOST", "hunter2:8081"),
        ("IGROTEKA_APP_PORT", "0"),
        ("IGROTEKA_OWNERS", "@hunter2"),
        ("IGROTEKA_ALLOWED_CHATS", "@hunter2"),
        ("IGROTEKA_ALLOWED_CHATS", "-1007, 7"),
        ("IGROTEKA_ALLOWED_CHATS", ","),
        ("IGROTEKA_ALLOWED_CHATS", "[]"),
        ("IGROTEKA_OWNERS", ","),
        ("IGROTEKA_OWNERS", "7, -1007"),
        ("IGROTEKA_DATA", "hunter2\ufffd"),
        ("IGROTEKA_WORKERS", "hunter2"),
        ("IGROTEKA_WORKERS", "0"),
        ("IGROTEKA_METRICS_PORT", "65536"),
        ("IGROTEKA_LOG_LEVEL", "hunter2"),
        ("IGROTEKA_TURN_SECONDS", "-1"),
        ("IGROTEKA_TURN_SECONDS", "inf"),
        ("IGROTEKA_COMPUTER_PACE", "nan"),
    ],
)
def test_a_bad_setting_is_named_but_not_quoted(name, value):
    with pytest.raises(UsageError, match=f"^{name} (should|holds)") as refusal:
        Settings.from_variables({name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_environment_is_tidied_too_and_only_exact_names_count(monkeypatch):
    for name, value in {
        "BOT_TOKEN": f" “{TOKEN}” ",
        "REDIS_URL": " ",
        "IGROTEKA_BOT_TOKEN": "1:x",
        "DATA": "/x",
    }.items():
        monkeypatch.setenv(name, value)
    settings = Settings.from_variables({"REDIS_URL": "unix:///tmp/x", "WORKERS": "9", "POSTGRES_USER": "\ufffd"})
    assert (settings.bot_token.get_secret_value(), settings.redis_url, settings.workers) == (TOKEN, None, 2)
    assert settings.data.name == "igroteka"


def test_a_dollar_in_the_file_is_not_expanded(tmp_path):
    (tmp_path / ".env").write_text("REDIS_URL=redis://:a${HOME}b@localhost")
    assert "a${HOME}b" in Settings.from_variables(read_env_file(tmp_path / ".env")).secrets()


def test_settings_reach_the_bot_and_child_processes():
    variables = {"BOT_TOKEN": TOKEN, "REDIS_URL": "unix:///tmp/x", "TELEGRAM_API_URL": "http://127.0.0.1:1/"}
    variables |= {f"IGROTEKA_{field.upper()}": "7" for field in (*Tuning.model_fields, "metrics_port")}
    variables |= {
        "IGROTEKA_ALLOWED_CHATS": "-7, -1008",
        "IGROTEKA_OWNERS": "7, 8 7",
        "IGROTEKA_APP_URL": "Игротека.example",
        "TELEGRAM_PROXY": "socks5://127.0.0.1:1",
    }
    settings = Settings.from_variables(variables)
    config = settings.bot_config()
    assert set(config.tuning.model_dump().values()) == {7, (7, 8), (-7, -1008), "https://xn--80afgkmwnr.example/"}
    assert config.proxy.get_secret_value() == "socks5://127.0.0.1:1"
    assert (config.token.get_secret_value(), config.api_url, config.metrics_port) == (TOKEN, "http://127.0.0.1:1", 7)
    assert Settings.from_variables(settings.to_variables()) == settings


@pytest.mark.parametrize(
    ("webhook", "complaint"),
    [
        ({"WEBHOOK_URL": "https://example.org"}, "needs WEBHOOK_SECRET"),
        ({"WEBHOOK_URL": "http://example.org", "WEBHOOK_SECRET": "s"}, "https://"),
    ],
)
def test_a_webhook_needs_a_secret_and_https(webhook, complaint):
    with pytest.raises(UsageError, match=complaint):
        Settings.from_variables(webhook).check_webhook()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://cards.example", "https://cards.example/"),
        ("cards.example", "https://cards.example/"),
        ("cards.example:8443/Games/night", "https://cards.example:8443/Games/night/"),
        ("HTTPS://Cards.Example.:443/play//", "https://cards.example/play/"),
        ("https://Карты.example/", "https://xn--80atti9b.example/"),
        ("https://straße.example", "https://xn--strae-oqa.example/"),
        ("localhost:8081", "http://localhost:8081/"),
        ("https://localhost:8443", "https://localhost:8443/"),
        ("http://127.0.0.2:8081/", "http://127.0.0.2:8081/"),
        ("http://[::1]:8081", "http://[::1]:8081/"),
    ],
)
def test_the_apps_address_as_people_type_it(typed, meant):
    assert [Settings.from_variables({"IGROTEKA_APP_URL": each}).app_url for each in (typed, meant)] == [meant, meant]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("http://hunter2.example", "Telegram opens no other"),
        ("http://127.0.0.1.hunter2.example", "Telegram opens no other"),
        ("http://0.0.0.0:8081", "Telegram opens no other"),
        ("https://cards.example/?key=hunter2", "before any ? or #"),
        ("https://cards.example/#", "before any ? or #"),
        ("https://ann:hunter2@cards.example", "no user name"),
        ("wss://hunter2.example", "begin with https://"),
        ("https:/hunter2.example", "begin with https://"),
        ("https//hunter2.example", "begin with https://"),
        ("https://https://hunter2.example", "begin with https://"),
        ("https://cards.example:hunter2", "host or port"),
        ("https://cards.example:0", "host or port"),
        ("https://*.hunter2.example", "host or port"),
        ("cards.example, hunter2.example", "host or port"),
        ("https://", "host or port"),
        ("https://t.me/hunter2_bot/app", "not a link to the bot"),
        ("https://cards.example/{hunter2}", "of its path"),
        ("https://cards.example/игры", "of its path"),
    ],
)
def test_an_address_that_cannot_serve_the_app_is_refused_with_the_cause(typed, cause):
    with pytest.raises(UsageError, match=f"^IGROTEKA_APP_URL should .*{re.escape(cause)}") as refusal:
        Settings.from_variables({"IGROTEKA_APP_URL": typed})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"IGROTEKA_APP_URL": "http://localhost:8081"}, "Telegram takes no other"),
        ({"IGROTEKA_APP_URL": "localhost", "TELEGRAM_API_URL": "https://api.telegram.org"}, "Telegram takes no other"),
        ({"IGROTEKA_APP_URL": "http://localhost:8081", "TELEGRAM_API_URL": "http://127.0.0.1:1"}, None),
        ({"IGROTEKA_METRICS_PORT": "8081"}, "IGROTEKA_APP_PORT and IGROTEKA_METRICS_PORT"),
        ({"IGROTEKA_METRICS_PORT": "8081", "IGROTEKA_APP_URL": ""}, None),
        (
            {"IGROTEKA_APP_PORT": "8080", "WEBHOOK_URL": "https://cards.example/hook", "WEBHOOK_SECRET": "s"},
            "IGROTEKA_APP_PORT and IGROTEKA_WEBHOOK_PORT",
        ),
        ({"IGROTEKA_APP_PORT": "8080"}, None),
    ],
)
def test_the_bot_does_not_start_with_an_app_that_cannot_work(variables, complaint):
    usual = {"BOT_TOKEN": TOKEN, "REDIS_URL": "unix:///tmp/x", "IGROTEKA_APP_URL": "cards.example"}
    with pytest.raises(UsageError, match=complaint) if complaint else nullcontext():
        Settings.from_variables(usual | variables).bot_config()


@pytest.mark.parametrize("name", ["APP_URL", "APP_HOST", "APP_PORT"])
def test_the_apps_settings_without_their_prefix_are_another_programs_except_in_our_file(name):
    unset = dict.fromkeys(VARIABLES, "")
    refuse_near_misses({name: "1"}, unset, in_file=False)
    with pytest.raises(UsageError, match=f"Did you mean IGROTEKA_{name}"):
        refuse_near_misses({name: "1"}, unset, in_file=True)


def test_the_environment_overrides_the_file(tmp_path):
    (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}\n")
    assert "BOT_TOKEN is not set" in one_line(igroteka(tmp_path, "bot", BOT_TOKEN=""), 2)


def test_the_example_file_changes_nothing_and_names_only_real_settings():
    assert read_env_file(ROOT / ".env.example") == {}
    assert {"BOT_TOKEN"} <= set(re.findall(r"^(\w+)=", (ROOT / ".env.example").read_text(), re.M)) <= set(VARIABLES)


def test_every_setting_is_documented():
    page = (ROOT / "docs/commands.md").read_text()
    assert [name for name in VARIABLES if f"`{name}`" not in page] == []

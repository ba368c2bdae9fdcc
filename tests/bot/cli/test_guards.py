"""No slip in the settings leaves a default in force unnoticed, least of all a private bot open."""

import os
import re
from pathlib import Path

import pytest

from bot.cli.errors import UsageError
from bot.cli.settings import VARIABLES, Settings
from tests.bot.cli.running import igroteka, one_line

CHATS, GROUP = "IGROTEKA_ALLOWED_CHATS", "-1001234567890"
PRIVATE = f"{CHATS}={GROUP}\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.cli.settings.setup_logging", lambda *_: None)
    monkeypatch.chdir(tmp_path)

    def load(file="", environment=()):
        monkeypatch.setattr(os, "environ", dict(environment))
        if file:
            Path(".env").write_bytes(file if isinstance(file, bytes) else file.encode())
        return Settings.load("test")

    return load


@pytest.fixture(params=["file", "environment"])
def load_one(request, load):
    return lambda name, value: load(f"{name}={value}") if request.param == "file" else load("", {name: value})


@pytest.mark.parametrize("name", ["ALLOWED_CHATS", "IGROTEKA_ALLOWED_CHAT"])
def test_a_near_miss_stops_the_start_and_names_the_right_setting(tmp_path, name):
    (tmp_path / ".env").write_text(f"BOT_TOKEN=123456:made-up\n{CHATS}=\n{name}={GROUP}\n")
    assert f"{name} is not a setting. Did you mean {CHATS}?" in one_line(igroteka(tmp_path), 2)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("name", "value", "meant"),
    [
        *((name, "-7", CHATS) for name in ("ALLOWED_CHAT", "ALLOWED_CHAT_IDS", "CHATS_ALLOWED", "allowed_chats")),
        *((name, "-7", CHATS) for name in ("IGROTECA_ALLOWED_CHATS", "IGROTEKAALLOWED_CHATS", "IGROTEKA_CHATS")),
        *((name, "-7", CHATS) for name in ("IGROTEKA-ALLOWED-CHATS", "IGROTEKA_АLLOWED_СHATS")),
        *((name, GROUP, CHATS) for name in ("ALLOWED_GROUPS", "WHITELIST", "IGROTEKA_GROUPS", "BOT_ALLOWED_CHATS")),
        ("OWNERS", "123456789", "IGROTEKA_OWNERS"),
        ("IGROTEKA_OWNER_ID", "7", "IGROTEKA_OWNERS"),
        ("IGROTEKA_TOKEN", "1:x", "BOT_TOKEN"),
        ("IGROTEKA_PROXY", "x", "TELEGRAM_PROXY"),
        ("IGROTEKA_DATA_DIR", "/x", "IGROTEKA_DATA"),
        ("IGROTEKA_BACKUP_DIR", "/x", "IGROTEKA_BACKUP_FOLDER"),
        ("IGROTEKA_BACKUP_PATH", "/x", "IGROTEKA_BACKUP_FOLDER"),
        ("IGROTEKA_DIR", "/x", "IGROTEKA_DATA"),
        ("IGROTEKA_ALLOWED_USERS", "123456789", CHATS),
        ("IGROTEKA_WHITELIST", "123456789", CHATS),
        ("IGROTEKA_GROUPS", "@family", CHATS),
        ("BACKUPS_KEPT", "90", "IGROTEKA_BACKUPS_KEPT"),
        ("REDIS_URI", "x", "REDIS_URL"),
    ],
)
def test_near_misses(load_one, name, value, meant):
    with pytest.raises(UsageError, match=rf"Did you mean {meant}\?"):
        load_one(name, value)


@pytest.mark.parametrize("word", ["PRIVATE", "ADMINS", "HOME", "BACKUP_DAYS", "VERSION"])
def test_every_unknown_name_of_ours_stops_the_start(load_one, word):
    with pytest.raises(UsageError, match=f"^IGROTEKA_{word} is not a setting"):
        load_one(f"IGROTEKA_{word}", "true")


@pytest.mark.parametrize(
    "line",
    [
        *(f"{name}={GROUP}" for name in ("ALOWED_GROUPS", "CHATS", "FAMILY")),
        *(f"{name}=123456789" for name in ("ALLOWED_GROUPS", "ALLOWED_USERS", "WHITELIST", "AUTHORIZED_USER_IDS")),
        *(f"{name}=@family" for name in ("ALOWED_GROUPS", "GROUPS", "USER_WHITELIST", "ALLOW_LIST")),
    ],
)
def test_what_looks_like_the_list_in_the_file_stops_a_bot_that_would_be_open(load, line):
    with pytest.raises(UsageError, match=rf"Did you mean {CHATS}\?"):
        load(line)
    assert load(PRIVATE + line).allowed_chats == (int(GROUP),)


@pytest.mark.parametrize(
    ("name", "meant"), [("BACKUP_DIR", "BACKUP_FOLDER"), ("DATA_DIR", "DATA"), ("DATA_PATH", "DATA")]
)
def test_a_folder_by_another_word(load, name, meant):
    with pytest.raises(UsageError, match=rf"Did you mean IGROTEKA_{meant}\?"):
        load(f"{name}=/x")


def test_every_setting_is_known_with_a_letter_missing_or_the_wrong_prefix(load):
    for setting in VARIABLES:
        other_prefix = setting.removeprefix("IGROTEKA_") if setting.startswith("IGROTEKA_") else f"IGROTEKA_{setting}"
        for name in {other_prefix, *(setting[:at] + setting[at + 1 :] for at in range(len(setting)))}:
            with pytest.raises(UsageError, match=rf"^{name} is not a setting. Did you mean {setting}\?"):
                load(f"{name}=7")


@pytest.mark.parametrize("name", [CHATS.lower(), f"\ufeff{CHATS}", f"{CHATS} ", f"export {CHATS}"])
def test_what_the_file_forgives_is_refused_once_another_reader_has_passed_it_on(load, name):
    assert load(f"{name}={GROUP}").allowed_chats == (int(GROUP),)
    Path(".env").unlink()
    with pytest.raises(UsageError, match=f"Did you mean {CHATS}"):
        load("", {name: GROUP})


ORDINARY = """
    PATH=/bin HOME=/root HOSTNAME=a PORT=80 HOST=a USER=a OWNER=platform OWNERS=a DATA=/d DATADIR=/d WORKERS=4 TOKEN=a
    LOG_LEVEL=INFO LOGLEVEL=3 METRICS_PORT=9 PROXY=a API_URL=a XDG_DATA_HOME=/d PGDATA=/d BACKUP_HOST=a GPG_KEY=a
    ALLOWED_HOSTS=a ALLOWED_ORIGINS=a REDIS_HOST=a REDIS_PASSWORD=a REDIS_TLS_URL=a SLACK_BOT_TOKEN=a CI_JOB_TOKEN=a
    GH_WEBHOOK_SECRET=a SLACK_WEBHOOK_URL=a TELEGRAM_BOT_TOKEN=a TELEGRAM_CHAT_ID=-1001234567890 TELEGRAM_API_ID=1
    TELEGRAM_API_HASH=a COMPOSE_PROJECT_NAME=igroteka INVOCATION_ID=a KUBERNETES_SERVICE_HOST=127.0.0.1
    IGROTEKA_SERVICE_HOST=127.0.0.1 IGROTEKA_SERVICE_PORT=80 IGROTEKA_SERVICE_PORT_METRICS=9090
    IGROTEKA_PORT=tcp://127.0.0.1:80 IGROTEKA_PORT_80_TCP=tcp://127.0.0.1:80 IGROTEKA_PORT_80_TCP_PORT=80
    IGROTEKA_METRICS_PORT=tcp://127.0.0.1:9 IGROTEKA_METRICS_SERVICE_HOST=127.0.0.1 WEBHOOK_PORT=tcp://127.0.0.1:8
    IGROTEKA_REDIS_PORT_6379_TCP_ADDR=127.0.0.1 IGROTEKA_NAME=/bot/igroteka IGROTEKA_ENV_BOT_TOKEN=a
"""


def test_the_variables_of_a_machine_of_docker_and_of_kubernetes_pass_in_silence(load, caplog):
    assert load("", (each.split("=") for each in ORDINARY.split())).metrics_port is None
    assert caplog.messages == []


def test_the_file_may_hold_other_programs_settings(load, caplog):
    load("POSTGRES_DATA=/d\nSLACK_WEBHOOK_URL=a\nTELEGRAM_API_ID=1\nALLOWED_HOSTS=a\nA=1\nA=2")
    load("ALLOWED_ORIGINS=a\nIP_WHITELIST=127.0.0.1\nPRIVATE_KEY_ID=a\nPOSTGRES_DATA_DIR=/d\nPATH=/bin\nOFFSET=-1")
    assert caplog.messages == []
    assert load("LOG_LEVEL=debug\nIGROTEKA_LOG_LEVEL=error").log_level == "error"


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        (f"{PRIVATE}{CHATS}=-7", f"{CHATS} is set twice"),
        (f"IGROTEKA_DATA=/srv/igroteka{PRIVATE}", f"{CHATS} is inside the value of IGROTEKA_DATA"),
        (f'NOTE="ours\n{PRIVATE}OTHER=theirs"', f"{CHATS} is inside the value of NOTE"),
        (f"{CHATS} {GROUP}", "line 1 of .env"),
        (b"A=1\n" + PRIVATE.encode("utf-16"), "line 3 of .env"),
        (f"TELEGRAM_BOT_TOKEN=1:x\n{PRIVATE}", "Did you mean BOT_TOKEN"),
    ],
)
def test_a_file_that_would_lose_a_setting_is_refused(load, file, complaint):
    with pytest.raises(UsageError, match=complaint):
        load(file)


def test_a_lost_line_break_is_seen_in_the_environment_too(load):
    with pytest.raises(UsageError, match=f"{CHATS} is inside the value of IGROTEKA_DATA"):
        load("", {"IGROTEKA_DATA": f"/srv/igroteka{CHATS}={GROUP}"})


def test_an_empty_value_does_not_open_a_private_bot(load):
    assert load(f"{PRIVATE}{PRIVATE}{CHATS}=").allowed_chats == (int(GROUP),)
    with pytest.raises(UsageError, match=f"{CHATS} is empty in the environment"):
        load(PRIVATE, {CHATS: ""})


@pytest.mark.parametrize("make", [Path.mkdir, lambda path: path.symlink_to("unmounted")], ids=["folder", "link"])
def test_a_file_that_has_gone_missing_is_not_taken_for_no_settings(load, make):
    make(Path(".env"))
    with pytest.raises(UsageError, match=r"cannot read \.env"):
        load()


def test_a_virtual_environment_may_have_the_files_name(load):
    Path(".env/bin").mkdir(parents=True)
    assert load().bot_token is None


def test_compose_passes_the_list_on_from_wherever_it_takes_the_token(load):
    compose = (Path(__file__).parents[3] / "docker-compose.yml").read_text()
    (name,) = re.findall(rf"(\w+): \$\{{{CHATS}:-\}}", compose)
    assert load("", {name: GROUP}).allowed_chats == (int(GROUP),)
    assert load("", {CHATS: GROUP} | {name: ""}).allowed_chats == (int(GROUP),)

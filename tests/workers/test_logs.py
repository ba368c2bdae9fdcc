import json
import logging
import subprocess
import sys

from workers.logs import Formatter

TOKEN = "123456789:" + "made-up-token_" * 3
LEAKY = """
import logging, rq, sys, threading, warnings
from workers.logs import redis_passwords, setup_logging

token, url = input(), "redis://:hunter2%22%5C@localhost/0"
password = 'hunter2"\\\\'
setup_logging("test", [token, "hook-secret", *redis_passwords(url)])
log = logging.getLogger("leaky")
log.info("GET /bot%s/getMe with %r", token.replace(":", "%3A"), password, extra={"table": 7, "role": "admin"})
log.warning("Fields", extra={"nested": {"hook-secret": [url, ValueError(password.encode())]}})
log.error("Too few: %s %s", token)
log.error("Undeclared: %s and rediss://user:hunter3@host", token.replace("1", "2"))
logging.getLogger("rq.worker").info("Job OK")
warnings.warn(token)
thread = threading.Thread(target=int, args=["hook-secret"])
thread.start()
thread.join()
raise RuntimeError(url) from ValueError(token)
"""


def test_no_secret_reaches_the_log_by_any_road():
    log = subprocess.run([sys.executable, "-c", LEAKY], input=TOKEN, capture_output=True, text=True).stderr
    assert [secret for secret in ("made-up", "hunter", "hook-secret") if secret in log] == []
    entries = [json.loads(line) for line in log.splitlines()]
    assert [entry["level"] for entry in entries] == [
        "info",
        "warning",
        "error",
        "error",
        "warning",
        "critical",
        "critical",
    ]
    assert entries[0]["message"] == "GET /bot[hidden]/getMe with '[hidden]'"
    assert (entries[0]["table"], entries[0]["role"]) == (7, "test")
    assert "RuntimeError: redis://[hidden]@localhost/0" in entries[-1]["traceback"]


def test_a_terminal_gets_plain_lines_without_secrets_or_escapes():
    record = logging.makeLogRecord({"msg": f"Hello {TOKEN}", "levelname": "INFO", "chat": "\x1b[2J"})
    assert Formatter("bot", [], as_json=False).format(record).endswith(r" info bot: Hello [hidden] chat=\x1b[2J")


def test_a_name_cannot_turn_a_line_cover_others_or_forge_one():
    name = "\u202eAnn" + "\u0301" * 63 + "\n12:00:00 info bot: Forged"
    record = logging.makeLogRecord({"msg": "Hello %s", "args": (name,), "levelname": "INFO"})
    first, second = Formatter("bot", [], as_json=False).format(record).splitlines()
    assert first.endswith("Hello \\u202eAnn\u0301") and second.startswith("  12:00:00")
    assert Formatter("bot", [], as_json=True).format(record).isascii()


def test_a_field_is_hidden_for_its_name_and_not_for_a_word_that_is_also_a_password():
    fields = {"game": "geier", "proxy": {"password": "geier"}, "headers": {"Authorization": "geier"}}
    entry = json.loads(Formatter("bot", ["geier"], as_json=True).format(logging.makeLogRecord(fields)))
    assert [entry[name] for name in fields] == ["geier", {"password": "[hidden]"}, {"Authorization": "[hidden]"}]

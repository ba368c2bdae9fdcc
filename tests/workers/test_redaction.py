import pytest

from bot.cli.settings import Settings
from workers.logs import Redactor

SENTENCE = (
    "cannot reach api.telegram.org through socks5://127.0.0.1:1080 (TELEGRAM_PROXY): "
    "the proxy does not answer: Connection refused. Check the password and redis.log; the check-in is open"
)


@pytest.mark.parametrize("setting", ["TELEGRAM_PROXY", "REDIS_URL", "WEBHOOK_SECRET"])
@pytest.mark.parametrize("word", ["e", "proxy", "telegram", "redis", "1080", "socks5", "Connection", "check-in"])
def test_a_password_is_not_struck_out_of_ordinary_words(setting, word):
    value = {"TELEGRAM_PROXY": f"socks5://ann:{word}@127.0.0.1", "REDIS_URL": f"redis://:{word}@127.0.0.1"}
    hide = Redactor(Settings.from_variables({setting: value.get(setting, word)}).secrets())
    assert hide(SENTENCE) == SENTENCE
    assert hide(f"ann:{word}@127.0.0.1") == "ann:[hidden]@127.0.0.1"


@pytest.mark.parametrize("phrase", ["api.telegram.org", "127.0.0.1", "Connection refused"])
def test_nor_is_a_phrase_or_an_address(phrase):
    assert Redactor([phrase])(SENTENCE) == SENTENCE


@pytest.mark.parametrize("name", ["igroteka-bot", "redis-server", "igroteka2026", "authentication", "localhost:6379"])
def test_nor_is_a_name_made_of_words_and_numbers(name):
    hide, text = Redactor([name]), f"cannot start {name}: see /srv/{name}/log"
    assert hide(text) == text
    assert hide(f"ann:{name}@host, password: {name} is wrong") == "ann:[hidden]@host, password: [hidden] is wrong"


def test_a_word_that_only_follows_the_word_password_in_a_sentence_is_left():
    assert Redactor(["authentication"])("password authentication failed") == "password authentication failed"
    assert Redactor(["hunter2"])("password hunter2 failed") == "password [hidden] failed"


@pytest.mark.parametrize("password", ["proxy", "1080", "a b@c", "p'\"\\", "пароль"])
@pytest.mark.parametrize(
    "place",
    [
        "ann:{}@host",
        "unix:///run/redis.sock?password={}&db=1",
        "X-Telegram-Bot-Api-Secret-Token: {}",
        "the proxy refused (wrong password {})",
        "Command # 1 (AUTH ann {}) failed",
        "AUTH {}",
    ],
)
def test_a_weak_password_is_hidden_where_it_is_one(password, place):
    hide = Redactor([password])
    assert hide(place.format(password)) == place.format("[hidden]")
    assert hide(repr({"auth": ("ann", password, password.encode())})) == "{'auth': ('ann', '[hidden]', b'[hidden]')}"


@pytest.mark.parametrize("secret", ["12:short", "x7Qm2-Lp9vRt", "deadbeef" * 8, "correct horse battery staple"])
def test_a_token_or_a_strong_password_is_hidden_anywhere(secret):
    assert Redactor([secret])(f"GET /bot{secret}x") == "GET /bot[hidden]x"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("socks5://ann:word@host", "socks5://[hidden]@host"),
        ("{'Proxy-Authorization': 'Basic YW5uOnByb3h5'}", "{'Proxy-Authorization': 'Basic [hidden]'}"),
        ("setWebhook?secret_token=word&url=x", "setWebhook?secret_token=[hidden]&url=x"),
    ],
)
def test_a_secret_that_nobody_declared_is_known_by_its_place(text, shown):
    assert Redactor([])(text) == shown

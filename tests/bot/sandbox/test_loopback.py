from bot.sandbox.loopback import is_loopback_url


def test_only_http_on_this_machine_is_loopback():
    local = ["http://127.0.0.1:8080/hook", "https://localhost/", "http://[::1]:1"]
    other = [
        "https://bot.invalid/",
        "http://127.0.0.1.invalid/",
        "http://localhost@bot.invalid/",
        "ftp://localhost",
        "",
    ]
    assert [url for url in local + other if is_loopback_url(url)] == local

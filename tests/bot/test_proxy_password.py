import re
from pathlib import Path

from bot.cli.env_file import read_env_file
from bot.route import read_proxy


def test_a_password_written_as_the_docs_say_arrives_whole_and_leaves_compose_nothing_to_expand(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "network.md").read_text()
    characters, codes = (
        re.findall(r"`(.+?)`", re.search(rf"\| {row} \|.*", page)[0]) for row in ("Character", "Write")
    )
    password = "pa$word${HOME}$$ #%41/?[]@:'"
    written = password.translate(str.maketrans(dict(zip([*characters, " "], codes, strict=True))))
    (tmp_path / ".env").write_text(f"TELEGRAM_PROXY=socks5://ann:{written}@127.0.0.1:1080\n")
    assert "$" not in written
    assert read_proxy(read_env_file(tmp_path / ".env")["TELEGRAM_PROXY"]).password == password

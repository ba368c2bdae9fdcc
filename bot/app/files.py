"""The page's files. They are served under a hash of them all, so that a client may keep them for good."""

import gzip
import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from bot.locales import LANGUAGES, app_texts

_BOT = Path(__file__).parents[1]
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ftl": "text/plain",
    ".txt": "text/plain",
}


class File(NamedTuple):
    content_type: str
    gzipped: bytes


class Files(NamedTuple):
    build: str
    page: str
    by_path: dict[str, File]  # paths are as in the package, so that the code's imports hold in both places


def _read(path: Path) -> bytes:
    """A style sheet comes with those that it imports, as one file is a round trip sooner and compresses better."""
    content = path.read_bytes()
    if path.suffix != ".css":
        return content
    return re.sub(rb'@import "(.+)";', lambda line: _read(path.parent / line[1].decode()), content)


def load_files() -> Files:
    found = [*_BOT.glob("app/static/**/*"), *_BOT.glob("games/*/static/**/*")]
    contents = {path.relative_to(_BOT).as_posix(): _read(path) for path in sorted(found) if path.suffix in _TYPES}
    contents |= {f"texts/{language}.ftl": app_texts(language).encode() for language in LANGUAGES}
    index = (_BOT / "app/static/index.html").read_text("utf-8")
    build = hashlib.sha256(repr((index, contents)).encode()).hexdigest()[:12]
    files = {path: File(_TYPES[Path(path).suffix], gzip.compress(content)) for path, content in contents.items()}
    return Files(build, index.replace("{build}", build).replace("{languages}", " ".join(LANGUAGES)), files)

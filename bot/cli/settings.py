"""Settings, from the environment and from `.env`. No message here quotes a value, as any may be a secret."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, SecretStr, ValidationError
from redis import ConnectionPool, RedisError

from bot.cli.app_address import listening_host, public_address
from bot.cli.env_file import read_env_file, refuse_swallowed, tidy
from bot.cli.errors import UsageError
from bot.cli.near_misses import ALLOWED_CHATS, is_of_a_neighbour, refuse_near_misses
from bot.config import BotConfig, Tuning
from bot.route import TELEGRAM, USUAL_VARIABLES, proxy_passwords, read_proxy
from workers.logs import redis_passwords, setup_logging

SANDBOX_TOKEN = "1000000001:sandbox"  # no secret: only the sandbox on loopback accepts it

_PREFIX = "IGROTEKA_"
_TELEGRAMS_HOST = urlsplit(TELEGRAM).hostname
_SUPERVISED = "_IGROTEKA_SUPERVISED"
_CHATS_FROM_COMPOSE = "_IGROTEKA_COMPOSE_CHATS"  # see docker-compose.yml
_UNPREFIXED = ("bot_token", "redis_url", "telegram_api_url", "telegram_proxy", "webhook_url", "webhook_secret")


def _variable(field: str) -> str:
    return field.upper() if field in _UNPREFIXED else _PREFIX + field.upper()


def _matching(pattern: str, advice: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(advice)
        return secret

    return AfterValidator(check)


def _redis_address(secret: SecretStr) -> SecretStr:
    url = secret.get_secret_value()
    try:
        ConnectionPool.from_url(url).make_connection()  # checks the options, and connects to nothing
        parts = urlsplit(url)
        # The client would take a mistyped host or database for the default one.
        if parts.scheme == "unix" or (parts.hostname and re.fullmatch(r"/?\d*", parts.path) and not parts.fragment):
            return secret
    except (ValueError, TypeError, RedisError):
        pass
    raise ValueError("should look like redis://:PASSWORD@HOST:6379/0, with any / ? # in the password percent-encoded")


def _proxy_address(secret: SecretStr) -> SecretStr:
    read_proxy(secret.get_secret_value())
    return secret


def _ids(sign: str, advice: str) -> BeforeValidator:
    def read(given: str) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;\[\]]+", given)
        # A stray comma must not pass for an empty list, which lets everyone in.
        if not words or not all(re.fullmatch(sign + r"[1-9][0-9]{0,15}", word) for word in words):
            raise ValueError(f"should be {advice}, with commas between them")
        return tuple(dict.fromkeys(map(int, words)))

    return BeforeValidator(read)


def _web_address(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in url:
            return url
    except ValueError:
        pass
    raise ValueError("should be a full address, such as https://example.org/path")


def _folder(path: Path) -> Path:
    return Path(os.path.expanduser(path)).absolute()


def _default_folder() -> Path:
    return _folder(Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share", "igroteka"))


Token = Annotated[SecretStr, _matching(r"\d+:[\w-]+", "should be the whole token from @BotFather: digits:letters")]
WebhookSecret = Annotated[SecretStr, _matching(r"[\w-]{1,256}", "should be up to 256 of A-Z, a-z, 0-9, _ and -")]
WebAddress = Annotated[str, AfterValidator(_web_address)]
Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(Tuning):
    model_config = ConfigDict(alias_generator=_variable, allow_inf_nan=False)

    bot_token: Token | None = None
    redis_url: Annotated[SecretStr, AfterValidator(_redis_address)] | None = None
    telegram_api_url: Annotated[WebAddress, AfterValidator(lambda url: url.rstrip("/"))] | None = None
    telegram_proxy: Annotated[SecretStr, AfterValidator(_proxy_address)] | None = None
    owners: Annotated[tuple[int, ...], _ids("", "people's numeric ids, not their @names")] = ()
    allowed_chats: Annotated[tuple[int, ...], _ids("-", "groups' numeric ids, each with its minus sign")] = ()
    webhook_url: WebAddress | None = None
    webhook_secret: WebhookSecret | None = None
    data: Annotated[Path, AfterValidator(_folder)] = Field(default_factory=_default_folder)
    backups_kept: int = Field(default=7, ge=0, le=10_000)
    backup_hours: float = Field(default=24, gt=0, le=10_000)
    backup_folder: Annotated[Path, AfterValidator(_folder)] | None = None
    workers: int = Field(default=2, ge=1, le=256)
    webhook_host: str = BotConfig.model_fields["webhook_host"].default
    webhook_port: Port = BotConfig.model_fields["webhook_port"].default
    app_url: Annotated[str, AfterValidator(public_address)] | None = None
    app_host: Annotated[str, AfterValidator(listening_host)] = BotConfig.model_fields["app_host"].default
    app_port: Port = BotConfig.model_fields["app_port"].default
    metrics_host: str = BotConfig.model_fields["metrics_host"].default
    metrics_port: Port | None = None
    sandbox_port: Port = 8765
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"

    @classmethod
    def load(cls, role: str) -> Self:
        """Reads the settings, and sets up this process's logs so that they hide the secrets among them."""
        # A restarted child keeps its parent's settings, whatever has been done to the file since.
        in_file = {} if is_supervised() else read_env_file(Path(".env"), [*VARIABLES, *USUAL_VARIABLES])
        for name in USUAL_VARIABLES:
            if name in in_file:
                os.environ.setdefault(name, in_file.pop(name))  # where libraries and our children look for them
        settings = cls.from_variables(in_file)
        setup_logging(role, settings.secrets(), settings.log_level)
        if not is_supervised():
            given = _given(in_file)
            refuse_near_misses(in_file, given, in_file=True)
            refuse_near_misses(os.environ, given, in_file=False)
        return settings

    @classmethod
    def from_variables(cls, in_file: dict[str, Any]) -> Self:
        """Reads the settings from the environment, and from `in_file` where the environment lacks them."""
        # An empty value means the default, so `BOT_TOKEN= igroteka` sets aside the token in `.env`.
        given = {name: value for name, value in _given(in_file).items() if value}
        if in_file.get(ALLOWED_CHATS) and ALLOWED_CHATS not in given:
            raise UsageError(
                f"{ALLOWED_CHATS} is empty in the environment, which would open the bot that .env keeps private. "
                "Unset it, or remove it from .env."
            )
        for name, value in given.items():
            if "\ufffd" in value or not value.isprintable():
                raise UsageError(f"{name} holds an unreadable character. Type it again, and save as UTF-8.")
            refuse_swallowed(name, value, VARIABLES)
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            advice = re.sub(r"^(Value error,|Input) |, unable to parse.*", "", first["msg"])
            raise UsageError(f"{first['loc'][0]} {advice}. Change it in the environment or in .env.") from None

    def to_variables(self) -> dict[str, str]:
        """The environment of a supervised child."""
        return {_variable(field): _as_text(value) for field, value in self} | {_SUPERVISED: "1"}

    def secrets(self) -> list[str]:
        token, webhook_secret, redis_url = map(_as_text, (self.bot_token, self.webhook_secret, self.redis_url))
        return [token, webhook_secret, *redis_passwords(redis_url), *proxy_passwords(_as_text(self.telegram_proxy))]

    @property
    def folder(self) -> Path:
        """Where the private Redis keeps its files. The sandbox never touches real games."""
        return self.data / ("redis" if self.bot_token else "sandbox")

    @property
    def owning_token(self) -> SecretStr | None:
        """The token of the bot whose data a command works on. None if only REDIS_URL is set."""
        return self.bot_token or (None if self.redis_url else SecretStr(SANDBOX_TOKEN))

    @property
    def backups(self) -> Path:
        """The folder of backups. The sandbox's is inside its own, so that deleting that is not reported as a loss."""
        if not (self.bot_token or self.redis_url):
            return self.folder / "backups"
        return self.backup_folder or self.data / "backups"

    @property
    def folders(self) -> tuple[Path, Path]:
        return self.data, self.backups

    def required_redis_url(self) -> SecretStr:
        if self.redis_url is None:
            raise UsageError("REDIS_URL is not set. Set it, or run plain `igroteka`, which starts a Redis of its own.")
        return self.redis_url

    def bot_config(self) -> BotConfig:
        if self.bot_token is None:
            raise UsageError("BOT_TOKEN is not set. Get one from @BotFather, or run plain `igroteka` for the sandbox.")
        self.check_webhook()
        self.check_app()
        renamed = {"token": self.bot_token, "api_url": self.telegram_api_url, "proxy": self.telegram_proxy}
        renamed["redis_url"] = self.required_redis_url()
        # Each model takes the settings that bear the names of its own fields.
        return BotConfig.model_validate(dict(self) | renamed | {"tuning": dict(self), "folders": self.folders})

    def check_webhook(self) -> None:
        if self.webhook_url and not self.webhook_secret:
            raise UsageError("WEBHOOK_URL needs WEBHOOK_SECRET. Make one with: openssl rand -hex 32")
        if self.webhook_url and not self.telegram_api_url and urlsplit(self.webhook_url).scheme != "https":
            raise UsageError("WEBHOOK_URL should begin with https://, as Telegram calls no other address.")

    def check_app(self) -> None:
        if not self.app_url:
            return
        if self.app_url.startswith("http:") and urlsplit(self.telegram_api_url or TELEGRAM).hostname == _TELEGRAMS_HOST:
            raise UsageError(
                "IGROTEKA_APP_URL should be a public address that begins with https://, as Telegram takes no other. "
                "To see the app on this machine, run the sandbox: BOT_TOKEN= igroteka"
            )
        others = {"webhook_port": self.webhook_url and self.webhook_port, "metrics_port": self.metrics_port}
        for field, port in others.items():
            if port == self.app_port:
                raise UsageError(f"IGROTEKA_APP_PORT and {_variable(field)} are the same port. Give each its own.")


VARIABLES = [_variable(field) for field in Settings.model_fields]


def is_supervised() -> bool:
    """Whether this is a child of plain `igroteka`, which has read `.env` and given the warnings."""
    return _SUPERVISED in os.environ


def _as_text(value: object) -> str:
    if isinstance(value, SecretStr):
        return value.get_secret_value()
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return "" if value is None else str(value)


def _given(in_file: dict[str, Any]) -> dict[str, str]:
    """Every setting's name, with its value or an empty one."""
    found = in_file | {name: value for name, value in os.environ.items() if not is_of_a_neighbour(name, value)}
    found[ALLOWED_CHATS] = found.get(_CHATS_FROM_COMPOSE) or found.get(ALLOWED_CHATS, "")
    return {name: tidy(found.get(name, "")) for name in VARIABLES}

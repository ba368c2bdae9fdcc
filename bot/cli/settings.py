"""Settings, from the environment and from `.env`. No message here quotes a value, as any may be a secret."""

import difflib
import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr, ValidationError
from redis import ConnectionPool, RedisError

from bot.cli.env_file import read_env_file, tidy
from bot.cli.errors import UsageError
from bot.config import BotConfig, Tuning
from workers.logs import redis_passwords, setup_logging

log = logging.getLogger(__name__)

Model = TypeVar("Model", bound=BaseModel)

_PREFIX = "IGROTEKA_"
_SUPERVISED = "_IGROTEKA_SUPERVISED"
_UNPREFIXED = ("bot_token", "redis_url", "telegram_api_url", "webhook_url", "webhook_secret")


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


class Settings(BaseModel):
    bot_token: Token | None = None
    redis_url: Annotated[SecretStr, AfterValidator(_redis_address)] | None = None
    telegram_api_url: Annotated[WebAddress, AfterValidator(lambda url: url.rstrip("/"))] | None = None
    webhook_url: WebAddress | None = None
    webhook_secret: WebhookSecret | None = None
    data: Annotated[Path, AfterValidator(_folder)] = Field(default_factory=_default_folder)
    workers: int = Field(default=2, ge=1, le=256)
    webhook_host: str = BotConfig.model_fields["webhook_host"].default
    webhook_port: Port = BotConfig.model_fields["webhook_port"].default
    metrics_host: str = BotConfig.model_fields["metrics_host"].default
    metrics_port: Port | None = None
    sandbox_port: Port = 8765
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    tuning: Tuning

    @classmethod
    def load(cls, role: str) -> Self:
        """Read the settings, and set up this process's logs so that they hide the secrets among them."""
        # A restarted child keeps its parent's settings, whatever has been done to the file since.
        in_file = {} if is_supervised() else read_env_file(Path(".env"))
        settings = cls.from_variables(in_file | dict(os.environ))
        setup_logging(role, settings.secrets(), settings.log_level)
        if not is_supervised():
            _warn_of_typos({*in_file, *(name for name in os.environ if name.startswith(_PREFIX))})
        return settings

    @classmethod
    def from_variables(cls, variables: Mapping[str, str]) -> Self:
        """An empty value means the default, so `BOT_TOKEN= igroteka` sets aside the token in `.env`."""
        return _validated(cls, variables, tuning=_validated(Tuning, variables))

    def to_variables(self) -> dict[str, str]:
        """The environment of a supervised child."""
        values = dict(self) | dict(self.tuning)
        del values["tuning"]
        return {variable(field): _as_text(value) for field, value in values.items()} | {_SUPERVISED: "1"}

    def secrets(self) -> list[str]:
        token, webhook_secret, redis_url = map(_as_text, (self.bot_token, self.webhook_secret, self.redis_url))
        return [token, webhook_secret, *redis_passwords(redis_url)]

    @property
    def folder(self) -> Path:
        """Where the private Redis keeps its files. The sandbox never touches real games."""
        return self.data / ("redis" if self.bot_token else "sandbox")

    def required_redis_url(self) -> SecretStr:
        if self.redis_url is None:
            raise UsageError("REDIS_URL is not set. Set it, or run plain `igroteka`, which starts a Redis of its own.")
        return self.redis_url

    def bot_config(self) -> BotConfig:
        if self.bot_token is None:
            raise UsageError("BOT_TOKEN is not set. Get one from @BotFather, or run plain `igroteka` for the sandbox.")
        self.check_webhook()
        same_names = {field: value for field, value in self if field in BotConfig.model_fields}
        renamed = {"token": self.bot_token, "api_url": self.telegram_api_url, "redis_url": self.required_redis_url()}
        return BotConfig.model_validate(same_names | renamed)

    def check_webhook(self) -> None:
        if self.webhook_url and not self.webhook_secret:
            raise UsageError("WEBHOOK_URL needs WEBHOOK_SECRET. Make one with: openssl rand -hex 32")
        if self.webhook_url and not self.telegram_api_url and urlsplit(self.webhook_url).scheme != "https":
            raise UsageError("WEBHOOK_URL should begin with https://, as Telegram calls no other address.")


def variable(field: str) -> str:
    return field.upper() if field in _UNPREFIXED else _PREFIX + field.upper()


VARIABLES = [variable(field) for field in (*Settings.model_fields, *Tuning.model_fields) if field != "tuning"]


def is_supervised() -> bool:
    """Whether this is a child of plain `igroteka`, which has read `.env` and given the warnings."""
    return _SUPERVISED in os.environ


def _validated(model: type[Model], variables: Mapping[str, str], **ready: Any) -> Model:
    given = {field: value for field in model.model_fields if (value := tidy(variables.get(variable(field), "")))}
    for field, value in given.items():
        if "\ufffd" in value or not value.isprintable():
            raise UsageError(f"{variable(field)} holds an unreadable character. Type it again, and save as UTF-8.")
    try:
        valid = model.model_validate(given | ready)
    except ValidationError as error:
        first = error.errors()[0]
        advice = re.sub(r"^(Value error,|Input) |, unable to parse.*", "", first["msg"])
        subject = variable(str(first["loc"][0])) if first["loc"] else "a setting"
        raise UsageError(f"{subject} {advice}. Change it in the environment or in .env.") from None
    for field, value in valid:
        if value == float("inf"):
            raise UsageError(f"{variable(field)} should be a finite number. Change it in the environment or in .env.")
    return valid


def _as_text(value: object) -> str:
    if isinstance(value, SecretStr):
        return value.get_secret_value()
    return "" if value is None else str(value)


def _warn_of_typos(names: set[str]) -> None:
    for name in sorted(names.difference(VARIABLES)):
        if meant := difflib.get_close_matches(name, VARIABLES, 1, 0.8):
            log.warning("%s is not a setting, and is ignored. Did you mean %s?", name, meant[0])

"""What the bot needs to run. Light to import, as the command line reads it before anything starts."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, SecretStr, create_model

from engine.games import SPECS


class StartupError(Exception):
    """The bot cannot start. The message is one line that tells the operator what to do."""


class OtherBotsData(StartupError):
    def __init__(self, theirs: str, ours: str) -> None:
        super().__init__(
            f"This data belongs to another bot ({theirs}), and BOT_TOKEN is for bot {ours}. Put the old token back, "
            "or give this bot its own IGROTEKA_DATA or REDIS_URL. To hand the data over, run `igroteka backup FILE`, "
            "and then `igroteka restore FILE --force --adopt`."
        )


def bot_id(token: SecretStr) -> str:
    """The public half of a token, which stays when the secret is revoked."""
    return token.get_secret_value().partition(":")[0]


class _Tuning(BaseModel):
    """Owners, clocks, pace, budgets and limits. Times are in seconds; a budget or rate of 0 is lifted."""

    owners: tuple[int, ...] = Field(default=(), description="The user ids of those who run the bot")
    allowed_chats: tuple[int, ...] = Field(default=(), description="The groups of a private bot")
    app_url: str | None = Field(default=None, description="The public address of the app. Without it none is offered")
    turn_seconds: float = Field(default=60, gt=0, description="A turn, in chats that have not chosen their own")
    computer_pace: float = Field(default=1.5, ge=0, description="The pause before a computer's turn")
    lobby_seconds: float = Field(default=600, gt=0, description="How long an idle lobby stays open, at least")
    quiet_seconds: float = Field(
        default=5, gt=0, description="The lull after a bid before the board says who is awaited"
    )
    announce_seconds: float = Field(default=86400, gt=0, description="How far ahead a tournament is announced")
    check_in_seconds: float = Field(default=900, gt=0, description="How far ahead its check-in opens")
    short_check_in_seconds: float = Field(default=180, gt=0, description="Check-in for a sudden or delayed start")
    round_pause_seconds: float = Field(default=30, gt=0, description="The pause between a tournament's rounds")
    chat_budget: int = Field(default=20, ge=0, description="Sends and edits a minute in one group")
    dm_budget: int = Field(default=20, ge=0, description="Sends and edits a minute in one DM")
    global_budget: int = Field(default=30, ge=0, description="Sends and edits a second in all chats together")
    taps_per_minute: int = Field(default=180, ge=0, description="Taps by one person")
    commands_per_minute: int = Field(default=30, ge=0, description="Commands by one person")

    def tournament_clocks(self, game: str) -> tuple[float, float]:
        """A turn, and the cap on a round."""
        return getattr(self, f"{game}_turn_seconds"), getattr(self, f"{game}_round_seconds")


_CLOCKS_BY_GAME: dict[str, Any] = {
    f"{game}_{clock}_seconds": (float, Field(default=seconds, gt=0))
    for game, spec in SPECS.items()
    for clock, seconds in (("turn", spec.tournament_turn), ("round", spec.tournament_cap))
}
if TYPE_CHECKING:
    Tuning = _Tuning
else:
    Tuning = create_model("Tuning", __base__=_Tuning, **_CLOCKS_BY_GAME)


class BotConfig(BaseModel):
    token: SecretStr
    redis_url: SecretStr
    api_url: str | None = None  # None is Telegram's own server
    proxy: SecretStr | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = 8080
    app_host: str = "127.0.0.1"
    app_port: int = 8081
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    folders: tuple[Path, ...] = ()  # whose disks must not fill up
    backups_kept: int = 0
    backup_hours: float = 24
    tuning: Tuning = Tuning()

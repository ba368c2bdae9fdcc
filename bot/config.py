"""What the bot needs to run. Light to import, as the command line reads it before anything starts."""

from pydantic import BaseModel, Field, SecretStr


class StartupError(Exception):
    """The bot cannot start. The message is one line that tells the operator what to do."""


class Tuning(BaseModel):
    """Clocks, pace, budgets and limits. Times are in seconds; a budget or rate of 0 is lifted."""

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
    geier_turn_seconds: float = Field(default=20, gt=0, description="A turn in a Geier tournament")
    geier_round_seconds: float = Field(default=480, gt=0, description="The cap on a round of a Geier tournament")
    jungo_turn_seconds: float = Field(default=40, gt=0, description="A turn in a Jungo tournament")
    jungo_round_seconds: float = Field(default=1200, gt=0, description="The cap on a round of a Jungo tournament")
    chat_budget: int = Field(default=20, ge=0, description="Sends and edits a minute in one group")
    dm_budget: int = Field(default=20, ge=0, description="Sends and edits a minute in one DM")
    global_budget: int = Field(default=30, ge=0, description="Sends and edits a second in all chats together")
    taps_per_minute: int = Field(default=180, ge=0, description="Taps by one person")
    commands_per_minute: int = Field(default=30, ge=0, description="Commands by one person")


class BotConfig(BaseModel):
    token: SecretStr
    redis_url: SecretStr
    api_url: str | None = None  # None is Telegram's own server
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = 8080
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    tuning: Tuning = Tuning()

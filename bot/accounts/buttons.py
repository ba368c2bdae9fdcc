"""The data of the buttons of the welcome, the settings, /games and /forgetme."""

from typing import Literal

from bot.buttons import ButtonData, Number, Word

BackTo = Literal["welcome", "settings"]


class SettingButton(ButtonData):
    verb: Literal["set"] = "set"
    name: Word
    value: Word


class HistoryButton(ButtonData):
    verb: Literal["games", "rivals"]
    page: Number


class ForgetButton(ButtonData):
    verb: Literal["forget"] = "forget"
    user_id: Number
    asked_at: Number


class KeepButton(ButtonData):
    verb: Literal["forget-cancel"] = "forget-cancel"
    user_id: Number


class SettingsButton(ButtonData):
    verb: Literal["newsettings", "settingsdone"]


class LanguageButton(ButtonData):
    verb: Literal["language"] = "language"
    language: Word


class LanguagesButton(ButtonData):
    verb: Literal["languages"] = "languages"
    back_to: BackTo

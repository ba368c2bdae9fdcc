"""The 🌐 button and its list. Whoever needs them may not read the present language, so each has its own name."""

from bot.accounts.buttons import BackTo, LanguageButton, LanguagesButton, SettingButton
from bot.locales import LANGUAGES, Texts, names_in
from bot.screens.fitting import fitting_rows
from bot.screens.parts import Button, Screen, button

AS_TELEGRAM = "auto"


def languages_button(t: Texts, back_to: BackTo) -> Button:
    return button(t("button-language"), LanguagesButton(back_to=back_to))


def language_choices(in_dm: bool, t: Texts) -> dict[str, str]:
    names = {language: names_in(language).own for language in sorted(LANGUAGES, key=lambda each: names_in(each).own)}
    return names | {AS_TELEGRAM: t("language-auto")} if in_dm else names


def languages_screen(t: Texts, chosen: str | None, in_dm: bool, back_to: BackTo) -> Screen:
    """Every button leads back, so the ticked one leaves all as it is."""

    def choice(value: str, label: str) -> Button:
        data = LanguageButton(language=value) if back_to == "welcome" else SettingButton(name="language", value=value)
        return button(f"✓ {label}", data, "success") if value == (chosen or AS_TELEGRAM) else button(label, data)

    buttons = [choice(*each) for each in language_choices(in_dm, t).items()]
    keyboard = fitting_rows(buttons[: len(LANGUAGES)], 2) + fitting_rows(buttons[len(LANGUAGES) :], 1)
    return Screen(t("settings-language", value=t("language-name")), keyboard)

"""Who may hold a group's tournaments."""

from collections.abc import Sequence

from bot.competitions.buttons import OrganiserButton
from bot.locales import Texts
from bot.screens.fitting import choice_rows, fits
from bot.screens.names import distinct_names
from bot.screens.parts import Button, Screen, button, lines, paragraphs
from bot.screens.wording import html_names_by_id, mention
from engine.competitions.model import Club
from engine.people.model import User


def organisers_screen(club: Club, people: Sequence[User], t: Texts, with_buttons: bool = True) -> Screen:
    """Shows who may organise. `people` are the organisers and those who could be named, in the order of their ids."""
    names = html_names_by_id({user.id: user.name for user in people})
    named = [f"• {names[user.id]}" for user in people if user.id in club.organisers]
    who = "anyone" if club.anyone_organises else "named" if named else "admins"
    text = paragraphs(t("organisers-title"), lines(t(f"organisers-{who}"), *(named if who == "named" else [])))
    if not with_buttons:
        return Screen(text)
    done = [button(t("button-done"), OrganiserButton(verb="org-done"), "primary")]
    if club.anyone_organises:
        return Screen(text, [[button(t("button-organisers-named"), OrganiserButton(verb="org-named"))], done])
    labels = [_whole(name) for name in distinct_names([user.name for user in people])]
    choices = [_choice(user.id, label, user.id in club.organisers) for user, label in zip(people, labels, strict=True)]
    keyboard = [
        [button(t("button-organisers-anyone"), OrganiserButton(verb="org-anyone"))],
        *choice_rows(choices, [f"➕ {label}" for label in labels]),
        [button(t("button-organisers-offer"), OrganiserButton(verb="org-offer"))],
    ]
    return Screen(paragraphs(text, t("organisers-how")), [*keyboard, done])


def offer_screen(user: User, t: Texts) -> Screen:
    agree = button(t("button-organisers-agree"), OrganiserButton(verb="org-name", user_id=user.id))
    return Screen(t("organisers-offer", name=mention(user.id, user.name)), [[agree]])


def _choice(user_id: int, label: str, is_named: bool) -> Button:
    if is_named:
        return button(f"✓ {label}", OrganiserButton(verb="org-unname", user_id=user_id), "success")
    return button(f"➕ {label}", OrganiserButton(verb="org-name", user_id=user_id))


def _whole(name: str) -> str:
    """Shortens a name until its button fits. It cuts the middle, as a namesake's number is at the end."""
    while not fits(f"➕ {name}"):
        name = f"{name[:-6]}…{name[-4:]}"
    return name

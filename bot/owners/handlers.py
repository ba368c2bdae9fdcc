"""/admin, with which owners see how the bot is doing, ban people and groups, and write to everyone."""

import re

from aiogram.filters import Command, CommandObject

from bot.actions.context import Context, Flag, screen_notice
from bot.health.status import service_status
from bot.locales import texts
from bot.owners import screens
from bot.owners.buttons import AdminButton, AnnounceButton
from bot.owners.screens import Account
from bot.routers import MenuRouter, flagged
from bot.screens.parts import Screen, utf16_units
from engine.document import new_id
from engine.games import Refusal
from engine.owners import announcements, bans
from engine.owners.announcements import Announcement
from engine.owners.usage import usage
from engine.people.bans import is_banned
from engine.people.chats import find_chat
from engine.people.last_seen import last_seen, latest
from engine.people.model import User
from engine.ratings.storing import group_ranking
from engine.store import Transaction, keys
from engine.store.health import BackupStatus
from engine.tables import Table

router = MenuRouter()

MOST_ANNOUNCED = 3500  # in UTF-16 units, as Telegram counts. The rest of a message is for the question
_SHARE_OF_BUDGET = 3  # an announcement takes one send in so many
_ON_A_PAGE = 8
_MOST_PLAYERS = 16
_ID = re.compile(r"-?[1-9][0-9]{0,15}")
_LISTED = dict(zip(screens.LISTS, (keys.PEOPLE, keys.GROUPS, keys.BANS), strict=True))


@router.message(Command("admin"), flags=flagged(Flag.KEEPS_NOBODY | Flag.TELLS_ID))
def admin(context: Context, command: CommandObject) -> None:
    sender = context.request.sender
    if sender is None or sender.id not in context.tuning.owners:
        if sender is None or not context.in_dm:
            raise Refusal("admin-in-private")
        context.reply(Screen(context.t("admin-not-owner", id=str(sender.id))))
    elif context.in_dm:
        context.reply(_screen_for(context, command.args or ""))
    else:
        _tell_of_group(context, sender.id)


@router.callback_query(AdminButton.does("adm-home", "adm-refresh"))
def show_overview(context: Context) -> None:
    _require_owner(context)
    context.edit(_overview(context))


@router.callback_query(AdminButton.does(*screens.LISTS))
def show_list(context: Context, callback_data: AdminButton) -> None:
    _require_owner(context)
    verb, page = callback_data.verb, max(0, callback_data.number)
    ids = latest(context.tx, _LISTED[verb], page * _ON_A_PAGE, _ON_A_PAGE + 1)
    subjects = [_subject(context.tx.apart(), each) for each in ids[:_ON_A_PAGE]]
    context.edit(screens.list_screen(verb, subjects, page, len(ids) > _ON_A_PAGE, context.t))


@router.callback_query(AdminButton.does("adm-show"))
def show_subject(context: Context, callback_data: AdminButton) -> None:
    _require_owner(context)
    context.edit(_card(context, callback_data.number))


@router.callback_query(AdminButton.does("adm-ask"))
def ask_to_ban(context: Context, callback_data: AdminButton) -> None:
    _require_owner(context)
    context.edit(_ban_question(context, callback_data.number))


@router.callback_query(AdminButton.does("adm-ban"))
def ban(context: Context, callback_data: AdminButton) -> str:
    _require_owner(context)
    _require_bannable(context, callback_data.number)
    bans.ban(context.tx, callback_data.number)
    context.edit(_card(context, callback_data.number))
    return context.t("admin-banned")


@router.callback_query(AdminButton.does("adm-unban"))
def unban(context: Context, callback_data: AdminButton) -> str:
    _require_owner(context)
    bans.unban(context.tx, callback_data.number)
    context.edit(_card(context, callback_data.number))
    return context.t("admin-unbanned")


@router.callback_query(AdminButton.does("adm-announce"))
def explain_announcing(context: Context) -> None:
    _require_owner(context)
    context.reply(Screen(context.t("announcement-how")))


@router.callback_query(AdminButton.does("adm-stop"))
def stop_announcing(context: Context) -> None:
    _require_owner(context)
    if announcement := announcements.running(context.tx):
        announcements.stop(context.tx, announcement)
    context.edit(_overview(context))


@router.callback_query(AnnounceButton.filter(), flags=flagged(Flag.STARTS_TASKS))
def answer_draft(context: Context, callback_data: AnnounceButton) -> None:
    _require_owner(context)
    if (draft := context.tx.get(Announcement, callback_data.draft_id)) is None:
        raise Refusal("announcement-answered")
    context.tx.delete(Announcement, draft.id)
    if callback_data.verb == "announce-cancel":
        context.edit(Screen(context.t("announcement-cancelled")))
    else:
        announcements.begin(context.tx, draft, to_groups=callback_data.verb == "announce-all")
        context.edit(Screen(context.t("announcement-begun")))


def _screen_for(context: Context, words: str) -> Screen:
    first, rest = [*words.split(maxsplit=1), "", ""][:2]
    match first.lower():
        case "":
            return _overview(context)
        case "announce":
            return _draft(context, rest) if rest else Screen(context.t("announcement-how"))
        case "ban" if _ID.fullmatch(rest):
            return _ban_question(context, int(rest))
        case "unban" if _ID.fullmatch(rest):
            if not is_banned(context.tx, int(rest)):
                raise Refusal("admin-not-banned")
            bans.unban(context.tx, int(rest))
            return Screen(context.t("admin-unbanned"))
        case _ if _ID.fullmatch(words):
            return _card(context, int(words))
    raise Refusal("admin-usage")


def _overview(context: Context) -> Screen:
    tx, announcement = context.tx, announcements.running(context.tx)
    announced = announcements.delivered(tx) if announcement and not announcement.stopped else None
    problems, backup = service_status(tx)
    backup = backup or BackupStatus()
    health = screens.Health([problem.kind for problem in problems], backup.made_at, backup.size)
    return screens.overview_screen(usage(tx), health, announced, context.t)


def _draft(context: Context, text: str) -> Screen:
    if utf16_units(text) > MOST_ANNOUNCED:
        raise Refusal("announcement-too-long", most=MOST_ANNOUNCED)
    tuning = context.tuning
    per_second = max(1, (tuning.global_budget or 30) // _SHARE_OF_BUDGET)
    draft = Announcement(
        id=new_id(), owner_id=context.chat_id, text=text, per_second=per_second, allowed_chats=tuning.allowed_chats
    )
    context.tx.put(draft, announcements.DRAFT_SECONDS)
    return screens.announcement_question(draft.id, text, usage(context.tx), context.t)


def _tell_of_group(context: Context, owner_id: int) -> None:
    """Describes this group in the owner's private chat. The group hears nothing, and is not stored."""
    tx, request = context.tx, context.request
    owner = tx.get(User, owner_id)
    subject = _subject(tx, request.chat_id)._replace(name=request.chat_title)
    t = texts(owner.language if owner else context.t.language)
    tx.notify(screen_notice(owner_id, screens.subject_screen(subject, None, _players(context, subject.id), t)))


def _card(context: Context, chat_id: int) -> Screen:
    chat = find_chat(context.tx, chat_id)
    seen_at = last_seen(context.tx, chat.id if chat else chat_id)
    return screens.subject_screen(_subject(context.tx, chat_id), seen_at, _players(context, chat_id), context.t)


def _ban_question(context: Context, chat_id: int) -> Screen:
    _require_bannable(context, chat_id)
    subject = _subject(context.tx, chat_id)
    return _card(context, chat_id) if subject.banned else screens.ban_question(subject, context.t)


def _subject(tx: Transaction, chat_id: int) -> Account:
    if chat_id > 0:
        user = tx.get(User, chat_id)
        return Account(chat_id, user.name if user else "", is_banned(tx, chat_id))
    chat = find_chat(tx, chat_id)
    return Account(chat.address if chat else chat_id, chat.title if chat else "", is_banned(tx, chat_id))


def _players(context: Context, chat_id: int) -> list[Account]:
    """The people at a group's tables, and then those in its /top."""
    tx = context.tx.apart()
    if chat_id > 0 or (chat := find_chat(tx, chat_id)) is None:
        return []
    ids = [seat.user_id for table in tx.get_all(Table, chat.tables) for seat in table.seats if seat.user_id]
    if roster := group_ranking(tx, chat_id):
        ids += [user_id for ranked in roster.players.values() for user_id in reversed(ranked)]
    return [_subject(tx, each) for each in list(dict.fromkeys(ids))[:_MOST_PLAYERS]]


def _require_owner(context: Context) -> None:
    if not context.in_dm or context.request.chat_id not in context.tuning.owners:
        raise Refusal("owners-only")


def _require_bannable(context: Context, chat_id: int) -> None:
    if chat_id in context.tuning.owners:
        raise Refusal("admin-ban-owner")

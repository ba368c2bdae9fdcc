"""The hooks that serve every kind of competition."""

from engine.competitions import storing
from engine.competitions.archive import season_of
from engine.competitions.bulletins import erase_from_bulletins, release_held
from engine.competitions.leaving import drop_person
from engine.competitions.model import Club, Competition, PastEvent
from engine.competitions.news import WayOut
from engine.competitions.passes import EntryPass, use_pass
from engine.features import Feature
from engine.games import new_seed
from engine.people.departures import group_documents
from engine.people.last_seen import all_groups
from engine.people.model import Chat, Departure, User
from engine.recovery import at_its_pace
from engine.store import ScreenId, Store, Transaction, for_each, in_background, stored_ids
from engine.store.backup import Restore


class Competitions(Feature):
    jobs = {"held-notice": [release_held]}

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        user_id, is_forgotten = departure.user_id, departure.why == "forgotten"
        how: WayOut = "removed" if departure.by else "left-group" if departure.why == "left" else "gone"
        for competition in _mentioning(tx, user_id):
            if departure.is_from(competition.plan.chat_id):
                drop_person(tx, competition, user_id, how, departure.by)
                if is_forgotten:
                    _blank_entrant(competition, user_id)
                storing.save_competition(tx, competition)
        for club in group_documents(tx, Club, departure):
            club.organisers.remove(user_id)
            tx.put(club)
        if departure.group:
            use_pass(tx, user_id, storing.club_of(tx, departure.group.id).competitions)
        else:
            tx.delete(EntryPass, user_id)
        if is_forgotten:
            erase_from_bulletins(tx, user_id)
        for past in tx.mentioning(PastEvent, user_id) if is_forgotten else ():
            _blank_entrant(past, user_id)
            tx.put(past)
            if (season := season_of(tx, past)) and user_id in season.rows:
                season.forget(user_id)
                tx.put(season)

    def is_playing(self, tx: Transaction, user: User) -> bool:
        return bool(_mentioning(tx, user.id))

    def chats_merged(self, tx: Transaction, duplicate: Chat, chat: Chat) -> None:
        if early := tx.get(Club, duplicate.id):
            club = storing.club_of(tx, chat.id)
            club.competitions += early.competitions
            tx.put(club)
            tx.delete(Club, early.id)

    def screens_in(self, tx: Transaction, chat_id: int) -> list[ScreenId]:
        kinds = storing.life_cycles().values() if chat_id < 0 else ()
        return [
            storing.board_of(competition) for each in kinds for competition in storing.open_in(tx, each.model, chat_id)
        ]

    def bot_renamed(self, tx: Transaction) -> None:
        apart = tx.apart()
        for club in apart.get_all(Club, all_groups(tx)):
            with in_background():
                for screen in self.screens_in(apart, club.id):
                    tx.mark_stale(screen, urgent=False)

    def store_went_back(self, store: Store, restore: Restore | None) -> dict[str, int]:
        for each in storing.life_cycles().values():
            for_each(store, _reseed, stored_ids(store, each.model))
        return {}


def _mentioning(tx: Transaction, user_id: int) -> list[Competition]:
    return [
        competition for each in storing.life_cycles().values() for competition in tx.mentioning(each.model, user_id)
    ]


def _blank_entrant(competition: Competition, user_id: int) -> None:
    """Removes a person's name and id from their entry. Their results stay, as the others' depend on them."""
    for entrant in competition.named:
        if entrant.user_id == user_id:
            entrant.name, entrant.user_id = "", None


def _reseed(tx: Transaction, competition_id: str) -> None:
    """Gives a competition a new seed after a restore, as the seeds of the games taken back may have been shown."""
    if (competition := storing.find_open(tx, competition_id)) and competition.plan.chat_id:
        competition.seed = new_seed()
        tx.put(competition)
        with at_its_pace(tx, storing.board_of(competition)):
            tx.mark_stale(storing.board_of(competition))

"""Taking a player out of a competition, and ending one before its time. Nobody gains by either."""

from engine.competitions import roster
from engine.competitions.model import Competition, Ending, Entrant
from engine.competitions.news import Change, WayOut
from engine.competitions.ranking import standings
from engine.competitions.spectators import turn_away
from engine.competitions.storing import open_tables, take_results
from engine.people.model import User
from engine.store import Transaction
from engine.tables import Table
from engine.tables.storing import leave_table, remove_from_table, stop_tables


def withdraw_entrant(
    tx: Transaction, competition: Competition, number: int, how: WayOut = "withdrew", by: int | None = None
) -> None:
    """Takes an entrant out of a competition and of their games in it. The caller saves the competition."""
    entrant, user_id = competition.entrants[number], competition.entrants[number].user_id
    own = [user_id] if user_id and how in ("removed", "left-group") else []
    roster.withdraw(competition, number)
    if not competition.has_started:
        if own:
            competition.report(Change(what=how, user=user_id, by=by), own, to_group=how == "removed")
        return
    running = [match for match in competition.matches if match.places is None and number in match.players]
    for table in tx.get_all(Table, competition.open_table_ids(number)):
        [seat] = (table.seats[match.players.index(number)] for match in running if match.table_id == table.id)
        if seat.presence == "here":
            remove_from_table(tx, table, seat, by) if how == "removed" else leave_table(tx, table, user_id or 0)
    take_results(tx, competition)
    lost = [match.players for match in running if match.places and number in match.forfeits]
    lost += [table for table in competition.unfinished if number in table]
    remover = None if by is None else competition.number_of(by)
    has_cost = lost or competition.games_left(number)
    if remover is not None and (has_cost or any(remover in match.forfeits for match in running if match.places)):
        competition.entrants[remover].interfered = True
        entrant.removed_by, entrant.conceded = remover, _scored(competition, remover, number)
    rivals = [each for each in competition.rivals_at(lost, number) if each != by]
    competition.report(Change(what=how, player=number, by=by), own + rivals)


def _scored(competition: Competition, player: int, rival: int) -> float:
    """The sum of a player's scores in their finished games with a rival."""
    rows = standings(len(competition.entrants), competition.results, at_once=competition.at_once)
    met = next(row for row in rows if row.player == player).encounters.get(rival)
    return float(met.score * met.meetings) if met else 0


def remove_entrant(tx: Transaction, competition: Competition, number: int, by: int) -> None:
    """The organiser `by` takes an entrant out. The caller saves the competition."""
    if (user_id := competition.entrants[number].user_id) is None:
        withdraw_entrant(tx, competition, number, "removed", by)
    elif user_id == by:
        drop_person(tx, competition, user_id, "withdrew")
    else:
        drop_person(tx, competition, user_id, "removed", by)


def drop_person(tx: Transaction, competition: Competition, user_id: int, how: WayOut, by: int | None = None) -> None:
    """Takes a person out of a competition, if they are in, and off all its lists. The caller saves it."""
    competition.uninvite(user_id)
    if (number := competition.number_of(user_id)) is not None and not competition.entrants[number].withdrawn:
        withdraw_entrant(tx, competition, number, how, by)
    roster.stop_waiting(competition, user_id)
    turn_away(tx, competition, user_id)


def cut_short(tx: Transaction, competition: Competition, reason: Ending, by: int | None = None) -> None:
    """Ends a competition now, and stops its games. An organiser who plays in it forfeits theirs. The caller saves."""
    take_results(tx, competition)
    stop_tables(tx, open_tables(tx, competition), by)
    if by and (user := tx.get(User, by)):
        competition.ended_by = Entrant(name=user.name, user_id=by)
    if by and competition.has_started and (number := competition.number_of(by)) is not None:
        competition.entrants[number].interfered = True
        competition.entrants[number].withdrawn |= competition.games_left(number) > 0
    competition.end(reason)

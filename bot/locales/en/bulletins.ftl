## How a tournament or a league has ended

event-ended-early = Ended early
event-an-organiser = An organiser
event-skipped = { $name } has skipped the tournament of { $time }.
event-cancelled = { $name } has cancelled this tournament.
event-aborted = { event-cancelled }
league-cancelled = { $name } has cancelled the league.
event-banned = I can no longer play in the group, so this is off.
event-cut-by = { $reason ->
    [organiser] { $name } has ended it.
    [interrupted] It was closed after I had been offline for over an hour. Sorry!
    [banned] I can no longer play in the group.
    [deserted] Too few players were left.
    [failed] Something went wrong on our side. Sorry!
   *[other] An organiser has ended it.
}
event-no-result = No game was finished, so it has no result.
event-games-played = Games played: { $played } of { $games }.
event-no-medals = That is under two thirds, so there is no medal or title.
event-passed-over = No medal for { $names }: whoever ends an event or removes a rival gets none.
event-no-show = No medal for { $names }: it takes at least one move.
entrant-no-win = Round { $round }: no game and no point, as you have removed your rival.
season-ended-early = ⏹ Ended early: { $count }
league-standing = In the league: place <b>{ $place }</b> of { $players }. Points: <b>{ $points }</b>.

## The start

event-started-early = ▶️ An organiser has started the tournament ahead of its time.
league-started-early = ▶️ An organiser has started the league ahead of its time.
league-first-call = 🌙 I don't call anyone at night. Those who have heard nothing will be called on { $time }. To play now, tap { LABEL("button-league-games") }.
entrant-late-early = An organiser has started it ahead of its time, before you had checked in. See you next time!
event-check-in-call = 🔔 Called to check in: { $names }

## Bulletins

bulletin-moved =
    🔀 <b>The time has been moved.</b> It was { $time }.
    🗓 Now: { $start }
bulletin-pace = ⏱ <b>The pace has been changed:</b> { $turn } for each move, in place of { $was }.
bulletin-no-place = No place came free, so the league has started without you.
bulletin-day-off = 🏖 { $name } is away until { $time }. Their clocks wait until then, and all others run as usual.
bulletin-no-room = ⚠️ You sit at { $most } tables, so I can't deal all your league games. Finish some others: a game that still has no room on { $time } is forfeited.
bulletin-shut-out = 🏳 You had no room for your game against { $names }, and have forfeited it.
bulletin-result = A game has ended: { $result }
bulletin-forfeited = 🏳 You have forfeited your game against { $names }, by missing { $count } turns in a row.
bulletin-out = { $how ->
    [withdrew] 🏳 { $name } has withdrawn.
    [removed] 🏳 { $by } has removed { $name }.
    [dropped-out] 🏳 { $name } is out, after two forfeits in a row.
    [left-group] 🏳 { $name } has left the group, and so is out.
   *[gone] 🏳 { $name } is no longer playing.
}
bulletin-you-are-out = { $how ->
    [removed] { $by } has taken you out of
   *[left-group] You have left the group, and so are out of
} { $kind ->
    [league] this league.
   *[event] this tournament.
}
bulletin-rivals-win = Finished games stand, and those left unplayed are the rivals' wins.
bulletin-your-win = What you had left to play against them counts as your win.
bulletin-remover-plays = { $by } plays too, and so gets no win from this, and no medal or title.
bulletin-unreached = ⚠️ I can't tell these players in private: { $names }

league-title = League
command-league = Open a league over days, for organisers
table-in-league = league
league-pace = Everyone meets everyone, with all your games open at once and <b>{ $turn }</b> for each move. Up to { $most } players play duels, and more share tables.
league-length = It ends with its last game, and may take up to <b>{ $time }</b>. Days off ({ $days } each) and my downtime add to that.
league-unfinished = Computers finish any game that is still going then.
league-repeats = 🔁 A season: sign-up for the next league opens when this one ends.
league-progress = { $done } of { $games } games played
league-ends = 🏁 It ends by { $time }.
league-warning = ⚠️ <b>The end date is near: { $time }.</b>
league-digest = the day's news
league-digest-more = … and { $count } more
league-called-off = Nobody entered, so the league was called off.
league-card-opened = Sign-up for the league has opened.
league-moved-up = A place has come free, and you have moved from the waiting list into the league.
answer-league-entered = You have entered the league. Its games come to our private chat.
league-days = { $count ->
    [one] 🏖 1 day
   *[other] 🏖 { $count } days
}
league-days-off = { $count ->
    [0] You have used all your days off.
    [one] You have 1 day off left. It stops your clocks at once, and cannot be taken back.
   *[other] You have { $count } days off left. They stop your clocks at once, and cannot be taken back.
}
league-off-until = 🏖 Your days off last until { $time }. Your clocks wait until then, though you may still move.
league-night = 🌙 I don't call you from { $night } to { $morning } ({ $zone }).
league-no-zone = 🌙 Choose your time zone, and I won't call you at night.
league-zone-chosen = 🌙 Your time zone was set to { $zone }. League reminders keep out of your night.
agenda-waiting = { $count ->
    [0] ✅ No game waits for you.
    [one] 👉 <b>Your move in 1 game:</b>
   *[other] 👉 <b>Your move in { $count } games:</b>
}
agenda-others = { $count ->
    [one] In 1 game it is a rival's move.
   *[other] In { $count } games it is a rival's move.
}
agenda-by = by { $time }
agenda-closed = You have no league game going. /games has the results of those that have ended.
button-next-league-game = ⏭ Next game
button-league-games = 🃏 My games
button-league-own = 🏖 Days off and more
answer-league-started = The league has started.
answer-league-left = You have left the league.
league-withdrew = { answer-league-left }
answer-league-already-open = Sign-up for such a league is open already. It is below.
refusal-league-over = This league is over.
refusal-league-usage = Name one game, and put a title in quotes if you want one: /league { GAME(1) } "Winter cup". The date and the pace are chosen by buttons.
refusal-nobody-entered = Nobody has entered yet.
refusal-league-not-entered = You aren't playing in this league.
refusal-league-no-computer = There is no computer in this league.
refusal-league-already-off = You are on your days off already.
refusal-league-no-days-off = You don't have that many days off left.
refusal-no-other-game = No other league game waits for you.
refusal-too-many-leagues = This group already has { $most } leagues. Let one end first.
refusal-league-already-entered = You have entered this league already.
refusal-league-join-in-group = To enter this league, tap { LABEL("button-join") } under its announcement in the group.
refusal-league-stop = No table is open here. An organiser can end a league with { LABEL("button-event-manage") }, under its message. /tournaments finds that.
refusal-league-table = A league's game can't be stopped. You can /leave it, which forfeits it.
answer-league-waiting = The league is full, so you are number { $place } on the waiting list. You play if a place comes free before the start.

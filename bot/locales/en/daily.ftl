command-daily = The daily deal
command-daily-group = The daily deal, and who did best
button-daily = 📅 Daily deal
button-daily-continue = { $game } · continue
button-daily-finish = { $icon } Finish yesterday's game
button-daily-review = { $icon } Review
button-daily-export = { $icon } Export
button-daily-share = 📣 Share my result

daily-title = Daily deal, { $date }
daily-pitch = The same cards and the same computers for everyone. One try at each game, with no hints and no rating.
daily-open = Not played yet.
daily-running = Under way.
daily-used = The try is used, with no place in the ranking.
daily-place = { $place ->
    [1] A win
   *[other] Place { $place } of { $seats }
}
daily-draw = A draw
daily-rank = { $players ->
    [1] Nobody else has finished it.
   *[other] Among all players: <b>#{ $rank }</b> of { $players }
}
daily-group-rank = { $group }: <b>#{ $rank }</b> of { $players }
daily-yesterday = <b>Yesterday</b>
daily-yesterday-buttons = Review and Export below are for yesterday.
daily-streak = 🔥 Streak: <b>{ $count }</b> { $count ->
    [one] day
   *[other] days
}
daily-no-streak = Finish a deal to start a streak
daily-best = best { $count }
daily-next = Next deal: { $time }
daily-in-groups = Send /daily in a group to compare with friends.
daily-nobody = No results here yet.
daily-group-how = Tap a game to play it in your private chat, or to add your result here.
daily-clock = 📅 daily deal, ranked until { $time }
daily-leave = This is your one try at this daily deal. It ends with no result.

daily-result-rank = { $players ->
    [1] You were the first to finish this deal.
   *[other] When you finished, you were <b>#{ $rank }</b> of { $players } players.
}
daily-result-late = The day was over before you finished, so this game is not ranked.
daily-result-unfinished = You did not play this game to its end, so it is not ranked.
daily-result-rewound = This game was brought back from an earlier copy, so it is not ranked.
daily-result-secret = 🔒 The review, the export and the seed in it open at the end of the day: { $time }

refusal-daily-tried = You have had today's try at this game. A new deal comes at midnight UTC.
refusal-daily-table = The daily deal can't be stopped or started again. It waits for you, or you can /leave it and lose the try.
refusal-daily-secret = Others are still playing this deal. Its review and export open at midnight UTC, in under { $hours } h.

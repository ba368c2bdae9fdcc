archive-tpast = 🗂 <b>Past tournaments and leagues</b>
archive-tseasons = 📊 <b>Seasons</b>
archive-no-tpast = None has been played to a result here yet.
archive-no-tseasons = None yet. A season adds up the results of a tournament or a league that repeats.
archive-results = Results of { $date }
season-leaders = In the lead: { $names }
season-champions = 🏆 <b>{ $count ->
    [1] Champion
   *[other] Champions
}:</b> { $names }
season-closed-on = Closed on { $date }
season-confirm = Close this season? { $champion ->
    [yes] Whoever leads becomes its champion
   *[no] It will have no champion
}, and a new season begins from zero. That can't be undone. The schedule stays, and an event that is under way counts in the new season.
season-now-closed = 🏁 Season { $number } is closed. Later results count towards season { $next }.
button-archive = 🗂 Past results and seasons
button-archive-seasons = 📊 Seasons
button-season-close = 🏁 Close the season
answer-archive-event = Its table is on its way.
refusal-season-closed = That season is closed already.

app-geier-progress = { $round }/{ $rounds }
app-geier-round = Runde { $round }
app-geier-rule = { $kind ->
    [mice] an die höchste
   *[vulture] an die niedrigste
}
app-geier-pot = Pott { $pot }: { app-geier-rule } Karte.
app-geier-pot-lost = geht an niemanden
app-geier-to-come = Noch: { $prizes }
app-geier-last-prize = Letzte Runde
app-geier-score = { $points } { $count ->
    [one] Punkt
   *[other] Punkte
}
app-geier-leads = in Führung
app-geier-has-bid = Hat geboten
app-geier-cards-left = Restkarten: { $name }
app-geier-no-prizes = Keine Beute
app-geier-hand = Deine Hand
app-geier-card-sealed = { $card }, dein Gebot
app-geier-card-hinted = { $card }, der Tipp
app-geier-choose = Wähle dein Geheimgebot
app-geier-last-card = Nur noch eine Karte
app-geier-next-prize = Nächste Beute: { $prize }
app-geier-waiting = { $others ->
    [0] Warten auf { $name }
    [1] Warten auf { $name } und 1 weiteren
   *[other] Warten auf { $name } und { $others } weitere
}
app-geier-bid-nothing = Karte wählen
app-geier-bid = { $card } bieten
app-geier-bid-instead = Lieber { $card } bieten
app-geier-can-change = Du bietest { $card } und kannst noch wechseln
app-geier-sealed = Du bietest { $card }
app-geier-own-place = Dein Gebot
app-geier-bids = Gebote: { $bids }.
app-geier-bid-of = { $name } { $card }
app-geier-equal = { $card }er
app-geier-cancel = Die { $cards } heben sich auf.
app-geier-you-take = { $kind ->
    [mice] Deine { $card } holt { $pot }.
   *[vulture] Deine { $card } kassiert { $pot }.
}
app-geier-takes = { $kind ->
    [mice] { $name } holt { $pot } mit der { $card }.
   *[vulture] { $name } kassiert { $pot } mit der { $card }.
}
app-geier-stays = Alle Gebote heben sich auf, { $pot } bleibt liegen.
app-geier-lost = Alle Gebote heben sich auf, niemand bekommt { $pot }.
app-geier-cancelled = { $card }, aufgehoben
app-geier-took = { $card }, bekam { $pot }
app-geier-pot-heading = Pott
app-geier-no-rounds = Noch wurde kein Gebot aufgedeckt.

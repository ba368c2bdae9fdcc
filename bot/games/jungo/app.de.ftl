app-jungo-set = { $count ->
    [1] { app-jungo-one }
    [2] zwei { app-jungo-few }
    [3] drei { app-jungo-few }
    [4] vier { app-jungo-few }
    [5] fünf { app-jungo-many }
    [6] sechs { app-jungo-many }
    [7] sieben { app-jungo-many }
    [8] acht { app-jungo-many }
    [9] neun { app-jungo-many }
   *[10] zehn { app-jungo-many }
}
app-jungo-one = eine { $value }
app-jungo-few = { $value }er
app-jungo-many = { $value }er
app-jungo-listed = { $count ->
    [1] die { $cards }
   *[other] { $cards }
}
app-jungo-dual = { $low } oder { $high }
app-jungo-count = { $count } { $count ->
    [one] Karte
   *[other] Karten
}
app-jungo-card = { $card }, Karte { $place } von { $count }{ $state ->
    [new] , neu
    [playable] , spielbar
   *[other] {""}
}
app-jungo-hand = Deine Hand
app-jungo-deck = Stapel
app-jungo-discards = Ablage
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid = { $own ->
    [yes] Du
   *[no] { $name }
}: { $count ->
    [1] eine { $value }
   *[other] { app-jungo-set }
}
app-jungo-empty = Tisch ist leer
app-jungo-known = Bekannte Karten: { $cards }
app-jungo-holds = { $name } hat sicher
app-jungo-last-card = { $name } hat nur noch 1 Karte!
app-jungo-left-with = { $count ->
    [0] keine Karten
   *[other] { app-jungo-count }
}
app-jungo-box-rules = Zusatzregeln
app-jungo-did-draw = zieht
app-jungo-did-pass = passt
app-jungo-did-play = spielt
app-jungo-did-jungo = Jungo!
app-jungo-thinking = { $name } überlegt…
app-jungo-ask-lead = Dein Zug: Spiel, was du willst
app-jungo-ask-beat = Dein Zug: Schlag { app-jungo-set }
app-jungo-ask-draw = Du kannst { app-jungo-set } nicht schlagen
app-jungo-ask-beaten = Geschlagenes nehmen oder ablegen?
app-jungo-ask-drawn = Du hast die { $card } gezogen. Wohin damit?
app-jungo-ask-taken = Steck die Karten ein
app-jungo-ask-jungo = Jungo! Die { $card } ist spielbar
app-jungo-draw = Ziehen
app-jungo-pass = Ohne Karte passen
app-jungo-choose = Karten wählen
app-jungo-play = Spiel { app-jungo-set }
app-jungo-variant = Wähle { app-jungo-set }
app-jungo-take = { $count ->
    [1] Die { $card } hierher
   *[other] { $count } Karten hierher
}
app-jungo-discard = Ablegen
app-jungo-left = Nach links
app-jungo-right = Nach rechts
app-jungo-event-deal = Die Karten sind verteilt.
app-jungo-event-shuffle = Die Ablage wird zu einem neuen Stapel gemischt.
app-jungo-event-clear = Niemand hat diese Karten geschlagen, der Tisch wird abgeräumt.
app-jungo-event-draw = { $own ->
    [yes] Du ziehst
   *[no] { $name } zieht
} eine Karte
app-jungo-event-pass = { $own ->
    [yes] Du passt
   *[no] { $name } passt
}
app-jungo-event-play = { $own ->
    [yes] Du spielst
   *[no] { $name } spielt
} { app-jungo-set }
app-jungo-event-jungo = Jungo! { app-jungo-event-play }
app-jungo-event-take = { $own ->
    [yes] Du nimmst
   *[no] { $name } nimmt
} { app-jungo-listed }
app-jungo-event-discard = { $own ->
    [yes] Du legst
   *[no] { $name } legt
} { app-jungo-listed } ab
app-jungo-then-take = { $turn } und { $own ->
    [yes] nimmst
   *[no] nimmt
} { app-jungo-listed }
app-jungo-then-discard = { $turn } und { $own ->
    [yes] legst
   *[no] legt
} { app-jungo-listed } ab
app-jungo-chosen = Gewählt: { app-jungo-set }
app-jungo-none-chosen = Keine Karte gewählt
app-jungo-moved = Platz { $place } von { $count }
app-jungo-hinted = Tipp: { $move }

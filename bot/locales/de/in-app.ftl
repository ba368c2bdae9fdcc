lobby-guest-in-app = Du bist dabei. { $name } startet die Partie.
panel-warning-in-app = ⚠️ <b>Die Zeit war um, ein Bot ist eingesprungen.</b> { $count ->
    [one] Verpasst du auch den nächsten Zug, verlierst du.
   *[other] Verpasst du noch { $count } in Folge, verlierst du.
}
stop-offer-terms-in-app = Der Vorschlag gilt, bis alle einmal dran waren, und die Uhren laufen weiter. Ohne Zustimmung kannst du im Menü „{ LABEL("button-leave") }“ wählen und landest auf dem letzten Platz.
stop-offer-declined-in-app = { $name } hat den Abbruch abgelehnt.
refusal-stop-asked-already-in-app = Du hast gerade erst um Abbruch gebeten. Frag wieder, wenn alle einmal dran waren, oder geh und lande auf dem letzten Platz.
refusal-join-in-group-in-app = Die Partie hat noch nicht begonnen. Willst du dabei sein, nimm im Chat Platz.
refusal-stranger-waits-in-app = In einer schnellen Partie wartet jemand auf dich. Beende oder verlasse sie zuerst.
refusal-table-gone-in-app = Diesen Tisch gibt es längst nicht mehr.
refusal-too-many-chat-tables-in-app = Der Chat hat schon { $most } offene Tische. Erst muss einer fertig werden.
answer-rematch-in-app = Du bist bei der Revanche dabei.
entrant-opens-here = <b>{ $round }</b> beginnt{ $after ->
    [pause] {" "}gleich
   *[tables] , sobald die anderen Tische fertig sind
}. Wenn du mitspielst, öffnet sich deine Partie hier.

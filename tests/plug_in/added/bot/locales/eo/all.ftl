language-name = Esperanto
button-join = ➕ Aliĝi
game-geier = Vulturo
names-geier = vulturo
lobby-players = <b>Ludantoj</b> { $misspelt }

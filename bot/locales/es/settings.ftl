settings-title-group = ⚙️ <b>Ajustes de este chat</b>
settings-title-private = ⚙️ <b>Tus ajustes</b>
settings-language = 🌐 Idioma: <b>{ $value }</b>
settings-zone = 🌍 Zona horaria de los torneos: <b>{ $value }</b>
settings-no-zone = sin elegir
settings-new-tables = Las mesas nuevas, pero no las revanchas, empiezan con:
settings-solo-tables = Las partidas nuevas que abras aquí, pero no las revanchas, empiezan con:
settings-turn = ⏱ Tiempo por turno: <b>{ $value }</b>
settings-rules = 📜 { $game }: <b>{ $value }</b>
settings-level = 🤖 Robots: <b>{ $value }</b>
settings-openers = 🔑 Quién abre mesas: <b>{ $value }</b>
settings-openers-anyone = todos
settings-openers-admins = solo admins
settings-panels = 🃏 Tus cartas en partidas de grupo: <b>{ $value }</b>
settings-panels-on = llegan aquí
settings-panels-off = solo tablero
button-zone = 🌍 Zona horaria ›
button-done = Listo
answer-saved = Guardado.
answer-saved-for-new-tables = Guardado para las mesas nuevas. Las abiertas y sus revanchas conservan sus opciones.
refusal-admins-change-settings = Solo los admins pueden cambiar los ajustes de este chat. Para elegir tu idioma, envíame /settings en un chat privado.
settings-turn-private = ⏱ Tiempo por turno, con amigos: <b>{ $value }</b>
settings-level-newcomer =
    🤖 Robots: <b>{ level-easy }</b> hasta que lleves { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    } de un juego; después, <b>{ level-medium }</b>

settings-title-group = ⚙️ <b>Configurações deste chat</b>
settings-title-private = ⚙️ <b>Suas configurações</b>
settings-language = 🌐 Idioma: <b>{ $value }</b>
settings-zone = 🌍 Fuso horário dos torneios: <b>{ $value }</b>
settings-no-zone = não escolhido
settings-new-tables = As mesas novas, mas não as revanches, começam com:
settings-solo-tables = As partidas novas que você abrir aqui, mas não as revanches, começam com:
settings-turn = ⏱ Tempo por turno: <b>{ $value }</b>
settings-rules = 📜 { $game }: <b>{ $value }</b>
settings-level = 🤖 Robôs: <b>{ $value }</b>
settings-openers = 🔑 Quem abre mesas: <b>{ $value }</b>
settings-openers-anyone = todos
settings-openers-admins = só admins
settings-panels = 🃏 Suas cartas em partidas de grupo: <b>{ $value }</b>
settings-panels-on = chegam aqui
settings-panels-off = só tabuleiro
button-zone = 🌍 Fuso horário ›
button-done = Pronto
answer-saved = Salvo.
answer-saved-for-new-tables = Salvo para as mesas novas. As abertas e suas revanches mantêm as próprias opções.
refusal-admins-change-settings = Só os admins podem mudar as configurações deste chat. Para escolher o seu idioma, me envie /settings no chat privado.
settings-turn-private = ⏱ Tempo por turno, com amigos: <b>{ $value }</b>
settings-level-newcomer =
    🤖 Robôs: <b>{ level-easy }</b> até você completar { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    } de um jogo; depois, <b>{ level-medium }</b>

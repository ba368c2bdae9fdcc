stats-none = Nenhuma partida encerrada ainda. Vamos jogar uma?
stats-record = Partidas: { $played }, vitórias: { $won } ({ $share }%)
stats-rating =
    Rating <b>{ $rating }</b> após { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    } com pessoas
stats-unrated = Ainda sem rating: é preciso uma partida com outra pessoa.
stats-in-group = <i>Estes ratings são de todos os chats. Os deste grupo estão em /top.</i>
stats-recent = <b>Partidas recentes</b>
stats-place = { $place }º de { $players }
stats-forfeit = W.O.
stats-draw = empate
stats-draws = empates: { $count }
stats-not-rated = sem rating
stats-friendly = amistosa
stats-friendly-note = <i>As amistosas contam entre as suas partidas, mas não para o seu rating.</i>
stats-chart-games = partidas valendo rating
top-title = 🏆 <b>Ratings deste grupo</b>
top-none = Ninguém tem rating aqui ainda. É preciso uma partida valendo rating neste grupo.
top-none-in-game = Ninguém tem rating neste jogo ainda.
top-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
top-more = …e mais { $count }
top-provisional =
    <i>Provisório, até completar { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    } aqui:</i>
top-unlisted = { $name } ainda não está nesta lista.
answer-top-page = Página { $page }
answer-top-page-waits = Indo para a página { $page }. Pode demorar um pouco, porque as partidas têm prioridade.
result-group-rating = rating no grupo { $rating } (<b>{ $change }</b>)
result-not-in-top = Esta partida não conta no /top: duelos com quem não jogou com mais ninguém aqui contam uma vez por dia.
button-export = 💾 Exportar
export-coming = O arquivo está a caminho.
export-coming-to-dm = Estou enviando o arquivo para o nosso chat privado.
export-caption =
    { $game }: a semente e todas as jogadas. Para conferir a ordem das cartas e o resultado:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = Nenhuma carta foi distribuída nesta mesa.

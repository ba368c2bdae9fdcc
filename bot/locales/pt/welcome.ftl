language-name = Português
-Many =
    { GAMES() ->
        [2] Dois
       *[other] Vários
    }
-many =
    { GAMES() ->
        [2] dois
       *[other] vários
    }
welcome-title = 👋 <b>Boas-vindas à Igroteka!</b> { -Many } jogos de cartas rápidos, com amigos, desconhecidos ou robôs.
welcome-prompt = Toque em um jogo para jogar, ou em 🎓 para aprender em um minuto. A mão do dia, os grupos e o resto: /help
button-add-to-group = 👥 Me adicione a um grupo
button-settings = ⚙️ Ajustes
hello-title = 👋 <b>Olá! Eu dou as cartas em { -many } jogos rápidos.</b> Os robôs podem ocupar os lugares vazios.
hello-prompt = Toque em um jogo para abrir uma mesa, ou em 🎓 para aprender em um minuto. Todos os comandos: { $help }
puzzled = Eu entendo botões e comandos; a lista está em /help. Vamos jogar?
help-title = <b>O que eu sei fazer</b>
help-private = Para jogar com amigos, abra uma mesa aqui e convide-os, digite { $bot } em qualquer chat ou me adicione a um grupo, onde também dá para fazer torneios. “{ LABEL("button-find") }” coloca você com alguém que não conhece.
help-group = Jogue com os botões abaixo da mesa, ou toque em “Minha mão” para receber suas cartas no chat privado.
command-play = Escolher um jogo
command-game = Jogar { $game }
command-hand = Ver minhas partidas e cartas
command-hand-group = Mostrar a mesa de novo
command-leave = Sair da mesa
command-stop = Fechar a mesa
command-rules = Regras e tutorial
command-stats = Meus resultados e meu rating
command-top = Os melhores jogadores
command-tournament = Marcar um torneio (admins)
command-tournaments = Meus torneios
command-tournaments-group = Próximos torneios
command-settings = Idioma e outras configurações
command-settings-group = Configurações do chat (admins)
command-forgetme = Apagar meu nome e meu histórico
command-help = Todos os comandos
command-start = Voltar ao início
profile-short = { $games }: jogos de cartas rápidos, com amigos em um grupo ou contra robôs.
profile-description =
    { -Many } jogos de cartas rápidos para amigos e família.

    { $pitches }

    Aprenda qualquer um em um minuto e jogue aqui contra robôs, ou me adicione a um grupo para partidas e torneios.

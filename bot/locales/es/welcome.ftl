language-name = Español
-Many =
    { GAMES() ->
        [2] Dos
       *[other] Varios
    }
-many =
    { GAMES() ->
        [2] dos
       *[other] varios
    }
welcome-title = 👋 <b>¡Te doy la bienvenida a Igroteka!</b> { -Many } juegos de cartas rápidos, con amigos, desconocidos o robots.
welcome-prompt = Toca un juego para jugar, o 🎓 para aprenderlo en un minuto. El reto diario, los grupos y lo demás: /help
button-add-to-group = 👥 Añádeme a un grupo
button-settings = ⚙️ Ajustes
hello-title = 👋 <b>¡Hola! Traigo { -many } juegos de cartas rápidos.</b> Los robots pueden ocupar los lugares vacíos.
hello-prompt = Toca un juego para abrir una mesa, o 🎓 para aprenderlo en un minuto. Todos los comandos: { $help }
puzzled = Entiendo botones y comandos; /help tiene la lista. ¿Jugamos?
help-title = <b>Lo que sé hacer</b>
help-private = Para jugar con amigos, abre aquí una mesa e invítalos, escribe { $bot } en cualquier chat o añádeme a un grupo, donde también puedes organizar torneos. «{ LABEL("button-find") }» te sienta con alguien que no conoces.
help-group = Juega con los botones que hay bajo la mesa, o toca «Mi mano» para recibir tus cartas en un chat privado.
command-play = Elegir un juego
command-game = Jugar a { $game }
command-hand = Ver mis partidas y cartas
command-hand-group = Volver a mostrar la mesa
command-leave = Dejar la mesa
command-stop = Cerrar la mesa
command-rules = Reglas y tutorial
command-stats = Mis resultados y mi rating
command-top = Los mejores jugadores
command-tournament = Programar un torneo (admins)
command-tournaments = Mis torneos
command-tournaments-group = Próximos torneos
command-settings = Idioma y otros ajustes
command-settings-group = Ajustes del chat (admins)
command-forgetme = Borrar mi nombre y mi historial
command-help = Todos los comandos
command-start = Volver al principio
profile-short = { $games }: juegos de cartas rápidos, con amigos en un grupo o contra robots.
profile-description =
    { -Many } juegos de cartas rápidos para jugar con amigos y en familia.

    { $pitches }

    Aprende cualquiera en un minuto y juega aquí contra robots, o añádeme a un grupo para jugar partidas y torneos.

button-hint = 💡 Pista
hint-text = 💡 Pista: { $move }.
hint-coming = El entrenador está pensando…
hint-coming-to-board = El entrenador está pensando. Vuelve a tocar «{ LABEL("button-hint") }» en un momento: solo tú la verás.
hint-failed = 💡 Esta vez el entrenador no dio con una pista. ¡Lo siento!
refusal-no-hints = Solo hay pistas cuando todos tus rivales son robots, fuera de los torneos y del reto diario.
button-review = 🎓 Repaso
review-coming = El entrenador está repasando tu partida…
review-coming-to-dm = El entrenador está repasando tu partida. El repaso llegará a nuestro chat privado.
review-title = 🎓 <b>Tu repaso</b> · { $game }
review-mistakes =
    { $count ->
        [1] Una decisión redujo tu probabilidad de ganar:
       *[other] Estas decisiones fueron las que más redujeron tu probabilidad de ganar:
    }
review-no-mistakes = El entrenador no encontró errores en tus jugadas. ¡Bien jugado!
review-no-decisions = No hay nada que repasar: no hiciste ninguna jugada propia en la que pudieras elegir.
review-played = Tu jugada: { $move } → { $chance }%
review-better = Mejor: <b>{ $move }</b> → { $chance }%
review-estimates = Las probabilidades son estimaciones, hechas solo con lo que podías ver en ese momento.
review-only-last = La partida fue larga, así que solo se evaluaron tus últimas { $count } decisiones.
review-chart = Tu probabilidad de ganar
review-caption =
    Tu probabilidad estimada antes de cada decisión. La línea discontinua indica igualdad de opciones.{ $marks ->
        [0] { "" }
       *[other] { " " }Los números señalan las decisiones del repaso.
    }
review-failed = El entrenador no pudo repasar esta partida. ¡Lo siento! Puedes volver a tocar el botón más tarde.
refusal-review-players-only = El repaso es de tus propias jugadas, y no jugaste esta partida.

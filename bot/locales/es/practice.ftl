app-start-practice = Práctica
practice-due =
    { $count ->
        [one] { $count } error tuyo por resolver
        [many] { $count } errores tuyos por resolver
       *[other] { $count } errores tuyos por resolver
    }
practice-waiting =
    { $count ->
        [one] { $count } error vuelve mañana
        [many] { $count } errores vuelven mañana
       *[other] { $count } errores vuelven mañana
    }
practice-title =
    Práctica · { $count ->
        [one] queda { $count }
        [many] quedan { $count }
       *[other] quedan { $count }
    }
practice-solved = Resuelto. No volverá.
practice-comes-back = Volverá mañana.
refusal-exercise-gone = Este error ya no está en tu práctica.

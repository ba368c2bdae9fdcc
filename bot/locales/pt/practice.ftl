app-start-practice = Treino
practice-due =
    { $count ->
        [0] { $count } erros seus para resolver
        [one] { $count } erro seu para resolver
        [many] { $count } erros seus para resolver
       *[other] { $count } erros seus para resolver
    }
practice-waiting =
    { $count ->
        [0] { $count } erros voltam amanhã
        [one] { $count } erro volta amanhã
        [many] { $count } erros voltam amanhã
       *[other] { $count } erros voltam amanhã
    }
practice-title =
    Treino · { $count ->
        [0] faltam { $count }
        [one] falta { $count }
        [many] faltam { $count }
       *[other] faltam { $count }
    }
practice-solved = Resolvido. Não volta mais.
practice-comes-back = Ele volta amanhã.
refusal-exercise-gone = Este erro não está mais no seu treino.

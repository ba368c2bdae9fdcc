button-learn-game = 🎓 Aprender { $game }
button-guided-deal = 🎓 Tutorial
button-real-game = Jugar de verdad
lesson-progress = 🎓 { $step } de { $steps }
lesson-done = 🎓 ¡bien jugado!
answer-lesson = El tutorial está abajo.

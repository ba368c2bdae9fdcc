button-learn-game = 🎓 Aprender { $game }
button-guided-deal = 🎓 Tutorial
button-real-game = Jogar pra valer
lesson-progress = 🎓 { $step } de { $steps }
lesson-done = 🎓 mandou bem!
answer-lesson = O tutorial está abaixo.

button-learn-game = 🎓 { $game } lernen
button-guided-deal = 🎓 Lernpartie
button-real-game = Echte Partie spielen
lesson-progress = 🎓 { $step } von { $steps }
lesson-done = 🎓 gut gespielt!
answer-lesson = Die Lernpartie findest du unten.

button-learn-game = 🎓 Belajar { $game }
button-guided-deal = 🎓 Tutorial
button-real-game = Main sungguhan
lesson-progress = 🎓 { $step } dari { $steps }
lesson-done = 🎓 mantap!
answer-lesson = Tutorialnya ada di bawah.

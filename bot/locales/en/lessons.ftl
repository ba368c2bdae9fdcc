button-learn-game = 🎓 Learn { $game }
button-guided-deal = 🎓 Guided deal
button-real-game = Play a real game
lesson-progress = 🎓 { $step } of { $steps }
lesson-done = 🎓 well played!
answer-lesson = The guided deal is below.

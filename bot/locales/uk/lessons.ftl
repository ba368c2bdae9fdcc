button-learn-game = 🎓 Навчання: { $game }
button-guided-deal = 🎓 Навчання
button-real-game = Зіграти справжню партію
lesson-progress = 🎓 { $step } з { $steps }
lesson-done = 🎓 гарна гра!
answer-lesson = Навчальна партія нижче.

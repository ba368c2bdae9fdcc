button-learn-game = 🎓 Обучение: { $game }
button-guided-deal = 🎓 Обучение
button-real-game = Сыграть по-настоящему
lesson-progress = 🎓 { $step } из { $steps }
lesson-done = 🎓 отлично!
answer-lesson = Учебная партия — ниже.

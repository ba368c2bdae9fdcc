button-learn-game = 🎓 آموزش { $game }
button-guided-deal = 🎓 دست آموزشی
button-real-game = بازی واقعی
lesson-progress = 🎓 { $step } از { $steps }
lesson-done = 🎓 آفرین!
answer-lesson = دست آموزشی پایین است.

app-start-practice = تمرین
practice-due = { $count } اشتباهت منتظر حل است
practice-waiting = { $count } اشتباه فردا برمی‌گردد
practice-title = تمرین · { $count } مانده
practice-solved = حل شد. دیگر برنمی‌گردد.
practice-comes-back = فردا برمی‌گردد.
refusal-exercise-gone = این اشتباه دیگر در تمرین‌هایت نیست.

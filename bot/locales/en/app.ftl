app-start-computers = Play with computers
app-start-daily = Daily deal

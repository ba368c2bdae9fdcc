app-start-computers = Играть с ботами
app-start-daily = Расклад дня

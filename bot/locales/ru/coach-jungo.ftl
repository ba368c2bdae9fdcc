coach-reason-jungo-best-chance = В пробных партиях этот ход выигрывает чаще других.

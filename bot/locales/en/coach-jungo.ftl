coach-reason-jungo-best-chance = It wins most often in trial games from here.

coach-reason-jungo-wins = Так ви позбудетеся всіх карт і одразу переможете.
coach-reason-jungo-one-play-left = Тоді решту карт можна буде зіграти за один хід.
coach-reason-jungo-blocks = Суперник має лише { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
}: замало, щоб це побити.
coach-reason-jungo-joins = Проміжок зімкнеться, і поруч буде { $count } { $count ->
    [one] карта
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value }.
coach-reason-jungo-wins-a-run = Тоді можна забрати побите й мати поруч { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value }.
coach-reason-jungo-no-partner = { $count ->
    [1] Цій карті
   *[other] Цим картам
} у вас немає пари. Щоб позбутися всіх карт, знадобиться менше ходів: { $after } замість { $before }.
coach-reason-jungo-fewer-plays = Щоб позбутися всіх карт, знадобиться менше ходів: { $after } замість { $before }.
coach-reason-jungo-plays-drawn = Витягнута карта одразу йде на стіл, тож карт у руці не більшає.
coach-reason-jungo-sheds = У вас лишиться { $left } { $left ->
    [one] карта
    [few] карти
    [many] карт
   *[other] карт
}, а суперникові, щоб зіграти, треба побити { $count ->
    [1] одну карту
   *[other] { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
}
} номіналу { $value }.
coach-reason-jungo-cannot-beat = Вам нічим побити карти на столі.
coach-reason-jungo-saves-strongest = Щоб побити, довелося б віддати { $count ->
    [1] найвищу карту, { $value }
   *[other] найсильнішу комбінацію: { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value }
}. Збережіть її.
coach-reason-jungo-no-useful-play = Щоб позбутися карт, вам треба { $plays } { $plays ->
    [one] хід
    [few] ходи
    [many] ходів
   *[other] ходів
}, і жоден можливий зараз хід цього не скоротить.
coach-reason-jungo-likely-match = Імовірно, витягнете пару: серед карт, яких ви не бачили, до ваших підходять { $matching } з { $unseen }.
coach-reason-jungo-waits = Зачекавши, ви збережете на потім { $count ->
    [1] найвищу карту, { $value }
   *[other] найсильнішу комбінацію: { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value }
}.
coach-reason-jungo-take-run = Разом із вашими { $taken ->
    [1] вона дасть
   *[other] вони дадуть
} { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value } поруч, і без зайвого ходу.
coach-reason-jungo-take-set = Якщо тримати їх разом, { $count } { $count ->
    [one] карта
    [few] карти
    [many] карт
   *[other] карт
} — це готова комбінація.
coach-reason-jungo-take-to-collect = Із цього може вирости комбінація: серед карт, яких ви не бачили, є ще { $matching ->
    [1] одна така карта
   *[other] { $matching } { $matching ->
    [one] така карта
    [few] такі карти
    [many] таких карт
   *[other] таких карт
}
}.
coach-reason-jungo-take-single = Ви отримаєте карту { $value }, а вона б’є будь-яку нижчу окрему карту.
coach-reason-jungo-no-match = { $count ->
    [1] Цій карті у вас немає пари, тож вона коштуватиме
   *[other] Цим картам у вас немає пари, тож вони коштуватимуть
} зайвого ходу.
coach-reason-jungo-poor-match = Пара у вас є, але хоч куди покладете { $count ->
    [1] цю карту
   *[other] ці карти
}, знадобиться зайвий хід.
coach-reason-jungo-stays-short = У руці буде менше карт: позбутися треба { $count ->
    [1] однієї
   *[other] { $count }
}, а не { $grown }.
coach-reason-jungo-makes-run = Тут поруч буде { $count } { $count ->
    [one] карта
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value }.
coach-reason-jungo-joins-later = Тут вона зійдеться з такою самою, щойно ви зіграєте карти між ними, тож зайвого ходу не буде.
coach-reason-jungo-closes-again = Щойно ви її зіграєте, { $count } { $count ->
    [one] карта
    [few] карти
    [many] карт
   *[other] карт
} номіналу { $value } обабіч неї знову будуть поруч.
coach-reason-jungo-starts-set = Тут вона нічого не розриває, а { $count } { $count ->
    [one] нову карту
    [few] нові карти
    [many] нових карт
   *[other] нових карт
} можна покласти разом, комбінацією.
coach-reason-jungo-splits-nothing = Тут вона не розриває жодної вашої комбінації.
coach-reason-jungo-stands-alone = Пари їй у вас немає, тож на неї піде окремий хід. Тут вона не розриває комбінацій.
coach-nudge-jungo-play = { $way ->
    [more] Правіше є кращий хід.
    [less] Лівіше є кращий хід.
    [same] Уже близько: спробуйте більше карт, менше або інший номінал.
   *[other] Пошукайте, що зіграти.
}
coach-nudge-jungo-jungo = Погляньте, що можна зіграти з витягнутою картою.
coach-nudge-jungo-draw = А чи треба взагалі класти карти?
coach-nudge-jungo-take = Подумайте, чим побиті карти можуть стати у вашій руці.
coach-nudge-jungo-discard = Порахуйте, скільки ходів вам треба з новими картами й без них.
coach-nudge-jungo-place = { $way ->
    [more] Правіше є краще місце.
    [less] Лівіше є краще місце.
   *[other] Цю карту варто лишити.
}
coach-reason-jungo-best-chance = За оцінкою, жоден інший хід не дає кращих шансів на перемогу.
coach-reason-jungo-wins-a-match = Тоді можна забрати побите, а воно підходить до карти у вашій руці.
coach-reason-jungo-holds-back = Зіграти можна, але, за оцінкою, згодом ці карти дадуть більше.
coach-reason-jungo-take-free = { $count ->
    [1] Ця карта вам підходить: на вдалому місці вона не коштуватиме
   *[other] Ці карти вам підходять: на вдалому місці вони не коштуватимуть
} зайвого ходу.

coach-reason-geier-last-card = Це ваша остання карта.
coach-reason-geier-out-of-reach = Ваш відрив — { $lead }, а у грі лишилося тільки { $stake }. Вас не наздогнати, хоч що ви поставите.
coach-reason-geier-sure-take = Вашу карту { $card } ніхто не переб’є і не повторить, тож банк ваш.
coach-reason-geier-sure-dodge = Суперник не має карт, вищих за { $card }, тож у цьому раунді гриф вам не дістанеться.
coach-reason-geier-top-vulture = Вашу карту { $card } ніхто не переб’є і не повторить: гриф ваш, лише якщо згорять усі чужі ставки.
coach-reason-geier-take-or-tie = Суперник не переб’є вашу карту { $card }: або банк ваш, або ставки згорять і він лишиться.
coach-reason-geier-top-shared = Вищої карти ні в кого немає: банк ваш, якщо більше ніхто не поставить { $card }.
coach-reason-geier-empty-pot = Призи в цьому банку разом дають 0, тож він нічого не додає й не забирає.
coach-reason-geier-above-the-vulture = Найнижча вціліла ставка втрачає { $points } { $points ->
    [one] очко
    [few] очки
    [many] очок
   *[other] очок
}, а ваша карта { $card } вища за { $beaten } з { $theirs } карт { $rivals ->
    [1] суперника
   *[other] суперників
}.
coach-reason-geier-under-the-crowd = Карта { $top } може згоріти: її мають ще { $holders } { $holders ->
    [one] суперник
    [few] суперники
    [many] суперників
   *[other] суперників
}. А { $card } теж б’є { $beaten } з { $theirs } їхніх карт.
coach-reason-geier-unique-high = Карти { $card } у суперників уже немає, тож вона не згорить і б’є { $beaten } з { $theirs } їхніх карт.
coach-reason-geier-worth-a-fight = { $bigger ->
    [0] Більших призів попереду немає
    [1] Попереду лише один більший приз
   *[other] Більших призів попереду лише { $bigger }
}, а ваша карта { $card } б’є { $beaten } з { $theirs } карт { $rivals ->
    [1] суперника
   *[other] суперників
}.
coach-reason-geier-high-with-spare = Карта { $card } б’є { $beaten } з { $theirs } карт { $rivals ->
    [1] суперника
   *[other] суперників
}, а на більші призи у вас є ще { $higher ->
    [1] одна вища
   *[other] { $higher } { $higher ->
    [one] вища
    [few] вищі
    [many] вищих
   *[other] вищих
}
}.
coach-reason-geier-best-try = Найвища карта — ваш найкращий шанс на цей банк: вона б’є { $beaten } з { $theirs } карт { $rivals ->
    [1] суперника
   *[other] суперників
}.
coach-reason-geier-highest-left = Більшість чужих карт не нижчі, а { $card } — найбільше, що ви можете поставити.
coach-reason-geier-save-higher = Так ви збережете { $higher ->
    [1] вищу карту
   *[other] { $higher } { $higher ->
    [one] вищу карту
    [few] вищі карти
    [many] вищих карт
   *[other] вищих карт
}
}: попереду { $bigger ->
    [1] один важливіший приз
   *[other] { $bigger } { $bigger ->
    [one] важливіший приз
    [few] важливіші призи
    [many] важливіших призів
   *[other] важливіших призів
}
}.
coach-reason-geier-sneak = Карту { $their_top } мають { $holders } { $holders ->
    [one] суперник
    [few] суперники
    [many] суперників
   *[other] суперників
}. Якщо високі ставки згорять, ваша карта { $card } може дешево взяти банк.
coach-reason-geier-bait = Навіть карта { $top } може не взяти цей банк. Ви її збережете, а суперник, можливо, витратить високу.
coach-reason-geier-give-way = Навіть карта { $top } може не взяти цей банк. Збережіть її: у грі ще { $later } { $later ->
    [one] очко
    [few] очки
    [many] очок
   *[other] очок
}.
coach-reason-geier-risk-vulture = Ви ризикуєте втратити { $points } { $points ->
    [one] очко
    [few] очки
    [many] очок
   *[other] очок
}, зате бережете карту { $top }: у грі ще { $later }.
coach-reason-geier-keep-top = Так ви збережете карту { $top }: після цього банку у грі ще { $later } { $later ->
    [one] очко
    [few] очки
    [many] очок
   *[other] очок
}.
coach-nudge-geier-bid = { $way ->
    [more] Придивіться до вищих карт.
   *[less] Придивіться до нижчих карт.
}
coach-reason-geier-save-high = Бережіть високі карти: попереду { $bigger } { $bigger ->
    [one] важливіший приз
    [few] важливіші призи
    [many] важливіших призів
   *[other] важливіших призів
}.
coach-reason-geier-biggest-pot = Більших призів попереду немає, тож цей банк вартий високої карти.
coach-reason-geier-unmatched = Карти { $card } у суперників уже немає, тож ваша ставка не згорить.
coach-reason-geier-big-pot = Порівняно з наступними призами цей банк великий, тож вартий високої карти.
coach-reason-geier-avoid-vulture = Гриф забирає { $points } { $points ->
    [one] очко
    [few] очки
    [many] очок
   *[other] очок
}, а з високою картою легше його уникнути.
coach-reason-geier-lowest = Віддайте зараз найнижчу карту, а сильніші збережіть на потім.
coach-reason-geier-under-the-top = Вашу найвищу карту мають і кілька суперників, тож вона може згоріти. Нижча ставка її збереже.
coach-reason-geier-mix = Тут кілька ставок приблизно рівноцінні. Чергуйте їх, щоб вас не розгадали.
coach-reason-geier-best-estimate = За оцінкою тренера, ця ставка дає вам найкращі шанси на перемогу.

game-jungo = Джунго
pitch-jungo = Избавьтесь от карт раньше всех. Менять их местами нельзя.
rules-box = полные
answer-rules-jungo-basic = Базовые правила: карта из колоды идёт в руку.
answer-rules-jungo-box = Полные правила: карту из колоды можно также сбросить или сразу сыграть.
profile-jungo = 🐒 «Джунго»: избавьтесь от карт раньше всех. Менять их местами нельзя.
# What people may type for the game, in lower case. Examples use the first.
names-jungo = джунго, жунго, юнго

## At the table

jungo-turn = ход { $turn }
jungo-cards = { $count ->
    [1] <b>1 карта</b>
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
jungo-cards-left = { $count ->
    [0] карт не осталось
    [one] осталась { $count } карта
    [few] осталось { $count } карты
   *[many] осталось { $count } карт
}
jungo-one-card = карту { $card }
jungo-known = среди них { $count ->
    [1] карта { $cards }
   *[other] { $cards }
}
jungo-deck = колода { $count }
jungo-box-rules = полные правила
jungo-on-table = 🎯 Побить: <b>{ $cards }</b>
jungo-empty-table = 🎯 Стол пуст, можно с любых карт
jungo-duals-as = { $cards } как { $value }
jungo-thinking = { $name } думает…

jungo-log-play = { $name } кладёт <b>{ $cards }</b>
jungo-log-jungo = { $name } тянет карту — «Джунго!» <b>{ $cards }</b>
jungo-log-draw = { $name } тянет карту
jungo-log-pass = { $name } пасует
jungo-log-take = забирает { $cards }
jungo-log-discard = сбрасывает { $cards }

## What the board asks

jungo-board-turn = <b>{ $name }, ваш ход.</b> Нажмите «{ LABEL("jungo-peek") }», чтобы увидеть свои карты. Затем нажмите число, чтобы сыграть его, или «{ LABEL("jungo-draw") }».
jungo-board-beaten = <b>{ $name },</b> забрать или сбросить побитые { $cards }?
jungo-board-drawn = <b>{ $name },</b> { $rules ->
    [box] заберите или сбросьте новую карту. Если ею можно побить стол, нажмите её число и сыграйте сразу: это и есть «Джунго!»
   *[basic] вставьте новую карту в руку. «Забрать» поставит её к таким же.
}
jungo-board-taken = <b>{ $name },</b> вставьте взятые карты в руку. «Забрать» поставит их к таким же.

## What the panel asks

jungo-panel-turn = 👉 <b>Ваш ход.</b> Нажмите карту, чтобы сыграть весь её ряд, или тяните.
jungo-panel-must-draw = 👉 <b>Ваш ход.</b> Побить нечем — тяните карту.
jungo-panel-picking-turn = 👉 Отметьте первую и последнюю из нужных карт, затем нажмите «{ LABEL("jungo-play") }» или их число.
jungo-panel-beaten = 👉 Вы побили <b>{ $cards }</b>. Забрать или сбросить?
jungo-panel-drawn = 👉 Вы вытянули <b>{ $card }</b>. Нажмите карту, перед которой она встанет, или ▾ — в конец.
jungo-panel-may-call = ⚡ Или нажмите <b>«{ LABEL("jungo-law") }»</b>, чтобы сразу сыграть её — одну или с рядом таких же.
jungo-panel-picking-drawn = 👉 Отметьте, что сыграть вместе с новой <b>{ $card }</b> (можно её одну), затем нажмите «{ LABEL("jungo-play") }» или их число.
jungo-panel-taken = { $count ->
    [1] 👉 Нажмите карту, перед которой встанет <b>{ $card }</b>, или ▾ — в конец.
   *[other] 👉 Осталось вставить: <b>{ $cards }</b>. Отметьте карту, перед которой встанет <b>{ $card }</b> (▾ — в конец), и нажмите «{ LABEL("jungo-put-here") }».
}

## Answers to taps

jungo-answer-hand = Ваши карты: { $cards }
jungo-answer-plays = { $value } сыграет { $cards }
jungo-answer-brackets = В скобках — то, что сыграет кнопка с числом.
jungo-answer-won = Это была ваша последняя карта!
jungo-answer-beaten = Вы побили { $cards }. Теперь нажмите «{ LABEL("jungo-take") }» или «{ LABEL("jungo-discard") }».
jungo-answer-drawn = Вы вытянули { $cards }. Теперь нажмите «{ LABEL("jungo-take") }»{ $rules ->
    [box] {" "}или «{ LABEL("jungo-discard") }».
   *[basic] {"."}
}
jungo-answer-may-call = Вы вытянули { $cards }. Нажмите её число, чтобы сразу сыграть её вместе с такими же («Джунго!»), либо «{ LABEL("jungo-take") }» или «{ LABEL("jungo-discard") }».
jungo-answer-taken = Осталось вставить: { $cards }. Нажмите «{ LABEL("jungo-take") }».
jungo-said-play = Вы сыграли { $cards }.
jungo-said-draw = Вы вытянули { $cards }.
jungo-said-pass = Тянуть нечего, поэтому вы пасуете.
jungo-said-take = Вы забрали { $cards }.
jungo-said-discard = Вы сбросили { $cards }.
jungo-said-place = Вы вставили { $cards } в руку.
jungo-said-placed-all = Карты у вас в руке.
jungo-said-marked = Отмечено: { $cards }
jungo-said-unmarked-turn = Ничего не отмечено. Нажмите первую и последнюю из нужных карт.
jungo-said-unmarked-drawn = Ничего не отмечено: сыграет только новая карта { $card }.
jungo-said-back-turn = Карта снова играет весь свой ряд.
jungo-said-back-drawn = Вставьте карту { $card } в руку или сбросьте её.
jungo-said-placing = Нажмите карту, перед которой встанет { $card }.
jungo-said-gap = Отмечено: { $cards }. Теперь нажмите «{ LABEL("jungo-put-here") }».

## Buttons

jungo-draw = Тянуть
jungo-take = Забрать
jungo-discard = Сбросить
jungo-peek = 👀 Подсмотреть
jungo-place-beside = 📥 К таким же
jungo-place-at-end = 📥 В конец
jungo-part-of-run = ✂️ Часть ряда
jungo-law = Джунго!
jungo-by-hand = Место…
jungo-put-here = Сюда
jungo-play = Сыграть
jungo-as = как { $value }

## Refusals

refusal-no-such-place = В руке нет такого места.
refusal-panel-behind = Экран отстал на шаг, поэтому ход не сделан. Нажмите ещё раз, когда он обновится.
refusal-choose-value = Отмеченные карты можно сыграть как любое из двух чисел. Выберите число, когда появятся кнопки.
refusal-no-such-value = У вас нет карты { $value }. Нажмите «{ LABEL("jungo-peek") }», чтобы увидеть свои карты.
refusal-not-the-drawn-value = Вы вытянули не { $value }.
refusal-not-a-combination = Вместе играют только карты с одним числом.
refusal-too-weak = Так не побить. Нужно больше карт или столько же, но с числом побольше.
refusal-must-play = Тянуть нечего, а стол пуст — придётся ходить.
refusal-box-rules-only = По базовым правилам карта из колоды идёт в руку.
refusal-step-turn = Сначала сыграйте комбинацию или вытяните карту.
refusal-step-beaten = Сначала решите с побитыми картами: «{ LABEL("jungo-take") }» или «{ LABEL("jungo-discard") }».
refusal-step-drawn = Сначала решите, что делать с новой картой.
refusal-step-taken = Сначала расставьте взятые карты.

## Rules

rules-more-jungo = Полные правила, игра в чате ›
rules-page-jungo =
    Избавьтесь от карт раньше всех. <b>Менять их местами нельзя.</b>

    В свой ход бейте или тяните.

    <b>Бейте</b> одной картой или несколькими одинаковыми подряд. Чем больше карт, тем сильнее: <code>2 2 2</code> бьёт <code>7 7</code>. Если поровну, решает число. Двойная <code>5|6</code> — это 5 или 6.

    Карты в руке смыкаются. Побитые <b>заберите</b> в любое место руки или <b>сбросьте</b>.

    <b>Тянуть</b> можно, даже если есть чем бить. Вставьте карту куда хотите.

    Вас не побили за круг? Стол пустеет, ходите с чего угодно.
rules-page-jungo-more =
    <b>Полные правила</b> 📜 выбирают до раздачи. По ним вытянутую карту можно сбросить или сразу побить ею стол — одной или вместе с рядом таких же. Такой ход и называется <b>«Джунго!»</b>

    <b>В группе</b> играют кнопками стола:
    • <b>Подсмотреть</b> — ваши карты увидите только вы.
    • <b>От 1 до 8</b> — сыграть самый длинный ряд с этим числом.
    • <b>Тянуть</b> и <b>Забрать</b> — карты сами встанут к таким же.

    Чтобы выбирать карты и места вручную, нажмите <b>Мои карты</b>.

    После победителя места идут по числу карт: чем меньше, тем выше.

rules-more-jungo-in-app = Полные правила, игра за столом ›
rules-page-jungo-more-in-app =
    <b>Полные правила</b> 📜 выбирают до раздачи. По ним вытянутую карту можно сбросить или сразу побить ею стол — одной или вместе с рядом таких же. Такой ход и называется <b>«Джунго!»</b>

    <b>За этим столом:</b>
    • Нажмите на карту, чтобы выбрать её ряд. Часть ряда можно выбрать над картами.
    • Новую карту перетащите или нажмите на нужное место.
    • Нажмите на сброс, чтобы увидеть вышедшие и известные карты.

    После победителя места идут по числу карт: чем меньше, тем выше.

## The guided deal

lesson-jungo-1 = Кнопки внизу — ваши карты, и от них нужно избавиться. Переставлять их нельзя, а между тройками застряла семёрка. Она старше двойки на столе — сыграйте <b>7</b>.
lesson-jungo-1-hint = Так тоже можно, но тройки останутся порознь. Сыграйте семёрку, которая их разделяет.
lesson-jungo-2 = Карты сомкнулись, и тройки встали в ряд: теперь их можно сыграть вместе. А побитая двойка вам ни к чему — <b>сбросьте</b> её.
lesson-jungo-2-hint = Можно и забрать, но от одинокой двойки потом придётся избавляться. Лучше сбросьте.
lesson-jungo-3 = Когда карт поровну, решает число, а 3 3 младше, чем 8 8. <b>Тяните</b> карту — это можно делать в любой свой ход.
lesson-jungo-3-hint = Побить 8 8 пока нечем. Нажмите «Тянуть».
lesson-jungo-4 = Двойная карта! Она сойдёт и за тройку, и за четвёрку. Новую карту можно вставить куда угодно — поставьте её <b>к тройкам</b>.
lesson-jungo-4-hint = Можно и туда, но пятёрка отделит её от троек. Выберите место рядом с тройкой.
lesson-jungo-5 = Восьмёрки никто не побил, стол опустел, и Сова пошла с 5 5. Но три карты всегда сильнее двух — сыграйте <b>все три тройки</b>.
lesson-jungo-5-hint = Тянуть можно, но незачем: три младшие карты бьют две старшие. Сыграйте тройки.
lesson-jungo-6 = Эти пятёрки подходят к вашей, а длинный ряд трудно побить. <b>Заберите</b> их.
lesson-jungo-6-hint = Можно и сбросить, но одной пятёркой мало что побьёшь, то ли дело 5 5 5. Заберите их.
lesson-jungo-7 = Три карты Сове побить нечем, и стол снова пуст. Сыграйте <b>5 5 5</b> — и победа ваша!
lesson-jungo-7-hint = Незачем: сыграйте 5 5 5, и карт не останется.
lesson-jungo-end =
    🏆 <b>Карт не осталось — вы победили!</b>
    Вот и вся игра: убирайте лишнее, собирайте ряды и опережайте соперников. В настоящей партии раздают по 8 или 10 карт.

## The coach

move-play = сыграть { $cards }
move-jungo = «Джунго!» с { $cards }
move-draw = тянуть карту
move-take = забрать { $cards }
move-discard = сбросить { $cards }
move-place = вставить { $card } сюда
situation-jungo = Ваши карты: { $cards }
situation-jungo-table = На столе: { $cards }
review-at-jungo = Ход { $turn }
review-chart-jungo = ход
daily-score-jungo = { $count ->
    [0] { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
   *[other] { jungo-cards-left }
}

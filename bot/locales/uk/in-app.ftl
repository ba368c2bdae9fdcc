lobby-guest-in-app = Ви у грі. Партію почне { $name }.
panel-warning-in-app = ⚠️ <b>Час вичерпано, хід зробив бот.</b> { $count ->
    [1] Пропустите й наступний хід
   *[other] Пропустите ще { $count } поспіль
} — технічна поразка.
stop-offer-terms-in-app = Пропозиція діє одне коло ходів, годинники не зупиняються. Щоб піти без згоди, виберіть у меню «{ LABEL("button-leave") }» — і посядете останнє місце.
stop-offer-declined-in-app = { $name } не хоче зупиняти партію.
refusal-stop-asked-already-in-app = Ви щойно пропонували зупинитися. Знову можна буде через коло ходів. Або вийдіть — і посядете останнє місце.
refusal-join-in-group-in-app = Партія ще не почалася. Щоб зіграти, натисніть «{ LABEL("button-join") }» у чаті.
refusal-stranger-waits-in-app = У швидкій партії на вас чекає суперник. Спершу дограйте її або вийдіть.
refusal-table-gone-in-app = Цього столу давно немає.
refusal-too-many-chat-tables-in-app = У чаті вже відкрито { $most } { $most ->
    [one] стіл
    [few] столи
    [many] столів
   *[other] столів
}. Спершу за якимось мають дограти.
answer-rematch-in-app = Ви берете участь у реванші.
entrant-opens-here = <b>{ $round }</b> почнеться{ $after ->
    [pause] {" "}незабаром
   *[tables] , щойно дограють за іншими столами
}. Якщо ви в ньому граєте, партія відкриється тут.

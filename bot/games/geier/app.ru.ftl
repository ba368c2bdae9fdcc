## The table. A $pot is a signed sum, such as +8 or −3, and $kind is "mice" from zero up and "vulture" below it.

app-geier-progress = { $round } из { $rounds }
app-geier-round = Раунд { $round }
app-geier-rule = { $kind ->
    [mice] берёт старшая
   *[vulture] берёт младшая
}
app-geier-pot = На кону { $pot }: { app-geier-rule }.
app-geier-pot-lost = не достаётся никому
app-geier-to-come = Впереди: { $prizes }
app-geier-last-prize = Последний раунд
app-geier-score = { $points } { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
app-geier-leads = больше всех
app-geier-has-bid = Ставка сделана
app-geier-cards-left = Оставшиеся карты: { $name }
app-geier-no-prizes = Призов нет

## Bidding. A card's name begins with its number.

app-geier-hand = Ваши карты
app-geier-card-sealed = { $card }, ваша ставка
app-geier-card-hinted = { $card }, подсказка
app-geier-choose = Выберите тайную ставку
app-geier-last-card = Осталась последняя карта
app-geier-next-prize = Следующий приз: { $prize }
app-geier-waiting = { $others ->
    [0] Ждём: { $name }
   *[other] Ждём: { $name } и ещё { $others }
}
app-geier-bid-nothing = Выберите карту
app-geier-bid = Поставить { $card }
app-geier-bid-instead = Сменить ставку на { $card }
app-geier-can-change = Ваша ставка { $card }, её можно сменить
app-geier-sealed = Ваша ставка: { $card }
app-geier-own-place = Ваша ставка

## A finished round

app-geier-bids = Ставки: { $bids }.
app-geier-bid-of = { $name } — { $card }
# One item of the list in the next message.
app-geier-equal = по { $card }
app-geier-cancel = Ставки { $cards } сгорают.
app-geier-you-take = { $kind ->
    [mice] Ваша карта { $card } берёт { $pot }.
   *[vulture] Вы получаете { $pot } за карту { $card }.
}
app-geier-takes = { $kind ->
    [mice] { $name } берёт { $pot } картой { $card }.
   *[vulture] { $name } получает { $pot } за карту { $card }.
}
app-geier-stays = Все ставки сгорают, { $pot } остаётся на кону.
app-geier-lost = Все ставки сгорают, { $pot } не достаётся никому.
app-geier-cancelled = { $card }, сгорела
app-geier-took = { $card }, взяла { $pot }
app-geier-pot-heading = На кону
app-geier-no-rounds = Ставки ещё не открывали.

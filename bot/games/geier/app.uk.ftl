app-geier-progress = { $round } з { $rounds }
app-geier-round = Раунд { $round }
app-geier-rule = { $kind ->
    [mice] бере найвища
   *[vulture] бере найнижча
}
app-geier-pot = Банк { $pot }: { app-geier-rule }.
app-geier-pot-lost = не бере ніхто
app-geier-to-come = Далі: { $prizes }
app-geier-last-prize = Останній раунд
app-geier-score = { $points } { $count ->
    [one] очко
    [few] очки
    [many] очок
   *[other] очок
}
app-geier-leads = лідирує
app-geier-has-bid = Ставку зроблено
app-geier-cards-left = { $name }: карти, що лишилися
app-geier-no-prizes = Без призів
app-geier-hand = Ваші карти
app-geier-card-sealed = { $card }, ваша ставка
app-geier-card-hinted = { $card }, порада
app-geier-choose = Виберіть таємну ставку
app-geier-last-card = Лишилася остання карта
app-geier-next-prize = Наступний приз: { $prize }
app-geier-waiting = { $others ->
    [0] Чекаємо: { $name }
   *[other] Чекаємо: { $name } і ще { $others }
}
app-geier-bid-nothing = Виберіть карту
app-geier-bid = Поставити { $card }
app-geier-bid-instead = Змінити на { $card }
app-geier-can-change = Ваша ставка — { $card }, її ще можна змінити
app-geier-sealed = Ваша ставка: { $card }
app-geier-own-place = Ваша ставка
app-geier-bids = Ставки: { $bids }.
app-geier-bid-of = { $name } — { $card }
app-geier-equal = по { $card }
app-geier-cancel = Ставки { $cards } згоряють.
app-geier-you-take = { $kind ->
    [mice] Ваша карта { $card } бере { $pot }.
   *[vulture] Ваша карта { $card } отримує { $pot }.
}
app-geier-takes = { $kind ->
    [mice] { $name } бере { $pot } картою { $card }.
   *[vulture] { $name } отримує { $pot } за карту { $card }.
}
app-geier-stays = Усі ставки згоряють, { $pot } лишається.
app-geier-lost = Усі ставки згоряють, { $pot } не бере ніхто.
app-geier-cancelled = { $card }, згоріла
app-geier-took = { $card }, взяла { $pot }
app-geier-pot-heading = Банк
app-geier-no-rounds = Ставок іще не відкривали.

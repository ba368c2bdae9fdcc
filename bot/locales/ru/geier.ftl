geier-round = раунд { $round } из { $rounds }
geier-pot-good = 🐭 <b>На кону { $pot }</b>{ $parts } · берёт старшая ставка
geier-pot-bad = 🦅 <b>На кону { $pot }</b>{ $parts } · достанется младшей ставке
geier-to-come = Впереди: { $prizes }
geier-score = <b>{ $points }</b> { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
geier-taken = Раунд { $round }: { $pot } получает { $name }
geier-untaken = Раунд { $round }: все ставки сгорели, { $pot } остаётся на кону
geier-last-untaken = Раунд { $round }: все ставки сгорели, { $pot } не достаётся никому
geier-cancelled = сгорели
geier-prompt = Нажмите на карту — это ваша тайная ставка.
geier-waiting-for = Ждём ставок: { $names }
geier-your-bid = Ваша ставка: <b>{ $card }</b>. Её можно менять, пока не поставят все.
geier-bid-made = Ваша ставка: { $card }. Остаются: { $left }
geier-last-bid-made = Ваша ставка: { $card }. Это последняя карта.

organisers-title = 👥 <b>Організатори</b>
organisers-admins = Турніри й ліги тут призначають і проводять лише адміністратори.
organisers-named = Турніри й ліги тут призначають і проводять адміністратори, а також:
organisers-anyone = Тут кожен може призначити турнір чи лігу, а також керувати будь-яким змаганням або скасувати його.
organisers-how = <i>Адміністратор може натиснути на ім’я гравця. Хто не має тут кнопки, може запропонувати допомогу.</i>
organisers-offer = 🙋 { $name } пропонує проводити тут турніри й ліги. Потрібна згода адміністратора.
button-organisers = 👥 Організатори
button-organisers-anyone = 🔓 Дозволити всім
button-organisers-named = 🔒 Адміни й призначені
button-organisers-offer = 🙋 Можу проводити
button-organisers-agree = Призначити
answer-organiser-offer = Я запитав адміністраторів нижче.
refusal-organisers-only = Це може лише адміністратор або організатор цього чату. Хто це, покаже /tournaments.
refusal-organiser-already = Ви вже можете проводити тут змагання.
refusal-organiser-unknown = Я вже не знаю цієї людини. Вона може зголоситися знову в /tournaments.
refusal-too-many-organisers = У цьому чаті вже { $most } { $most ->
    [one] організатор
    [few] організатори
    [many] організаторів
   *[other] організаторів
}. Приберіть когось зі списку або дозвольте всім.

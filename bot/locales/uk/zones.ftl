zone-title = 🌍 <b>Часовий пояс</b>
zone-prompt = У якому місті той самий час, що й у вас? Якщо вашого тут немає, виберіть регіон нижче.
zone-region-prompt = Виберіть своє місто або найближче з таким самим часом.
zone-region-europe = Європа
zone-region-asia = Азія
zone-region-america = Америка
zone-region-africa = Африка
zone-region-oceania = Океанія
zone-region-other = Інші
answer-zone-page = Сторінка { $page } з { $pages }.
answer-zone = Часовий пояс вибрано: { $zone }.
refusal-admins-choose-zone = Часовий пояс цього чату може вибрати лише адміністратор.
zone-likeliest =
    Europe/Kyiv Europe/Warsaw Europe/Berlin Europe/Prague Europe/London Europe/Lisbon Europe/Istanbul
    Asia/Jerusalem America/Toronto America/New_York America/Chicago America/Los_Angeles

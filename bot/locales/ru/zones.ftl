zone-title = 🌍 <b>Часовой пояс</b>
zone-prompt = В каком городе сейчас столько же времени, сколько у вас? Если подходящего нет, выберите часть света.
zone-region-prompt = Выберите свой город или ближайший с таким же временем.
zone-region-europe = Европа
zone-region-asia = Азия
zone-region-america = Америка
zone-region-africa = Африка
zone-region-oceania = Океания
zone-region-other = Другие
answer-zone-page = Страница { $page } из { $pages }.
answer-zone = Часовой пояс выбран: { $zone }.
refusal-admins-choose-zone = Часовой пояс чата может выбрать только администратор.
# The zones that are offered first to those who read this language.
zone-likeliest =
    Europe/Moscow Europe/Minsk Europe/Kyiv Europe/Kaliningrad Europe/Samara Asia/Yekaterinburg Asia/Omsk
    Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok Asia/Almaty Asia/Tashkent Asia/Tbilisi Europe/Berlin

zone-title = 🌍 <b>Zeitzone</b>
zone-prompt = Welche Stadt hat dieselbe Uhrzeit wie du? Fehlt deine, wähle unten eine Region.
zone-region-prompt = Wähle deine Stadt oder die nächste mit deiner Uhrzeit.
zone-region-europe = Europa
zone-region-asia = Asien
zone-region-america = Amerika
zone-region-africa = Afrika
zone-region-oceania = Ozeanien
zone-region-other = Anderswo
answer-zone-page = Seite { $page } von { $pages }.
answer-zone = Die Zeitzone ist eingestellt: { $zone }.
refusal-admins-choose-zone = Nur Admins können die Zeitzone dieses Chats wählen.
zone-likeliest =
    Europe/Berlin Europe/Vienna Europe/Zurich Europe/London Europe/Kyiv Europe/Istanbul Europe/Moscow
    America/New_York America/Los_Angeles America/Sao_Paulo Asia/Bangkok Australia/Sydney

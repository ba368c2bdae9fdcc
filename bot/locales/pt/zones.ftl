zone-title = 🌍 <b>Fuso horário</b>
zone-prompt = Qual cidade tem o mesmo horário que você? Se a sua não estiver aqui, escolha uma região abaixo.
zone-region-prompt = Escolha sua cidade, ou a mais próxima com o seu horário.
zone-region-europe = Europa
zone-region-asia = Ásia
zone-region-america = Américas
zone-region-africa = África
zone-region-oceania = Oceania
zone-region-other = Outras
answer-zone-page = Página { $page } de { $pages }.
answer-zone = Fuso horário definido: { $zone }.
refusal-admins-choose-zone = Só um admin pode escolher o fuso horário deste chat.
zone-likeliest =
    America/Sao_Paulo America/Fortaleza America/Recife America/Belem America/Manaus America/Cuiaba
    America/Rio_Branco America/Noronha Europe/Lisbon Africa/Luanda Africa/Maputo America/New_York

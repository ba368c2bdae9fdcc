zone-title = 🌍 <b>Zona horaria</b>
zone-prompt = ¿Qué ciudad tiene tu misma hora? Si la tuya no está, elige una región abajo.
zone-region-prompt = Elige tu ciudad, o la más cercana que tenga tu hora.
zone-region-europe = Europa
zone-region-asia = Asia
zone-region-america = América
zone-region-africa = África
zone-region-oceania = Oceanía
zone-region-other = Otras
answer-zone-page = Página { $page } de { $pages }.
answer-zone = Zona horaria elegida: { $zone }.
refusal-admins-choose-zone = Solo un admin puede elegir la zona horaria de este chat.
zone-likeliest =
    Europe/Madrid Atlantic/Canary America/Mexico_City America/Bogota America/Argentina/Buenos_Aires America/Lima
    America/Santiago America/Caracas America/Guatemala America/Santo_Domingo America/New_York America/Los_Angeles

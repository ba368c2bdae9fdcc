topic-gone = Se eliminó el tema en el que escribía, así que sus partidas y torneos siguen aquí.
admin-how-to-confirm = ¿Eres admin en modo anónimo? Envía { $command } aquí y vuelve a tocar.
admin-confirmed = Confirmado. Durante una hora también valen los toques de ese admin.
refusal-confirm-as-group = Este comando es para admins anónimos, y hay que enviarlo de forma anónima.
refusal-confirm-unknown = No conozco ese código, o tiene más de 10 minutos. Toca un botón de admin para obtener el tuyo.
refusal-as-channel = Escribes como canal, así que no sé quién eres. Cambia a tu propio nombre junto al campo de texto y envíalo otra vez.
refusal-lapsed = Estaba sin conexión cuando lo enviaste. Si aún lo quieres, envíalo otra vez.

former-player = alguien que ya no juega
forget-question =
    <b>{ $name }, ¿quieres que te olvide?</b>
    Borraré tu nombre, ajustes, ratings e historial en todos los chats, y saldrás de tus partidas y torneos. Los demás conservan sus resultados.

    No se puede deshacer.
forget-confirm = Sí, olvídame
forget-cancel = Cancelar
forget-under-way = Borrando…
forget-done = Listo: borré tu nombre y tu historial. Si vuelves a usar el bot, empezarás de cero.
forget-cancelled = No se borró nada.
refusal-forget-not-yours = Esta pregunta es para otra persona. Para borrar tus datos, envía /forgetme.
refusal-forget-expired = Esta pregunta caducó y no se borró nada. Envía /forgetme otra vez.
refusal-forget-too-late = Ya confirmaste, y tus datos se están borrando.
refusal-forget-erased = Tus datos ya se borraron.
refusal-forget-cancelled = Lo cancelaste y no se borró nada. Para borrar tus datos, envía /forgetme otra vez.

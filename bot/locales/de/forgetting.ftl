former-player = Ex-Spieler
forget-question =
    <b>{ $name }, soll ich dich vergessen?</b>
    Ich lösche deinen Namen, deine Einstellungen, Wertungen und Ergebnisse in allen Chats, und du verlässt deine Partien und Turniere. Die anderen behalten ihre Ergebnisse.

    Das lässt sich nicht rückgängig machen.
forget-confirm = Ja, vergiss mich
forget-cancel = Abbrechen
forget-under-way = Ich lösche…
forget-done = Erledigt: Dein Name und deine Ergebnisse sind gelöscht. Wenn du den Bot wieder nutzt, fängst du von vorn an.
forget-cancelled = Es wurde nichts gelöscht.
refusal-forget-not-yours = Diese Frage gilt jemand anderem. Um deine eigenen Daten zu löschen, sende /forgetme.
refusal-forget-expired = Diese Frage ist veraltet, und es wurde nichts gelöscht. Sende /forgetme noch einmal.
refusal-forget-too-late = Du hast schon bestätigt, und deine Daten werden gerade gelöscht.
refusal-forget-erased = Deine Daten sind schon gelöscht.
refusal-forget-cancelled = Du hast abgebrochen, und es wurde nichts gelöscht. Um deine Daten zu löschen, sende /forgetme noch einmal.

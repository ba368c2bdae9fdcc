topic-gone = Das Thema, in dem ich geschrieben habe, wurde gelöscht. Seine Partien und Turniere gehen hier weiter.
admin-how-to-confirm = Bist du anonymer Admin? Sende hier { $command } und tippe noch einmal.
admin-confirmed = Bestätigt. Eine Stunde lang kann dieser Admin auch die Buttons nutzen.
refusal-confirm-as-group = Dieser Befehl ist für anonyme Admins und muss anonym gesendet werden.
refusal-confirm-unknown = Diesen Code kenne ich nicht, oder er ist über 10 Minuten alt. Tippe auf einen Admin-Button, um deinen eigenen zu bekommen.
refusal-as-channel = Du schreibst als Kanal, darum weiß ich nicht, wer du bist. Wechsle neben dem Eingabefeld zu deinem Namen und sende es noch einmal.
refusal-lapsed = Ich war offline, als das gesendet wurde. Wenn es noch gilt, sende es bitte noch einmal.

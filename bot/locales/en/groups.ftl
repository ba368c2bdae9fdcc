topic-gone = The topic that I was writing in has been deleted, so its games and tournaments go on here.
admin-how-to-confirm = Are you an anonymous admin? Send { $command } here, and tap again.
admin-confirmed = Confirmed. For an hour, that admin's taps work too.
refusal-confirm-as-group = This command is for an anonymous admin, and has to be sent anonymously.
refusal-confirm-unknown = I don't know that code, or it is over 10 minutes old. Tap an admin's button to get your own.
refusal-as-channel = You are writing as a channel, so I can't tell who you are. Switch to your own name beside the text box, and send it again.
refusal-lapsed = I was offline when that was sent. If you still want it, please send it again.

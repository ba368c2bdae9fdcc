"""What Telegram was asked to do for a person or a group."""


def calls_to(sim, chat, since=0):
    return [call for call in sim.tg.calls if call.chat_id == chat.id and call.time >= since]


def sounds(sim, chat, since=0):
    """The times of the new messages that made one."""
    sent = (call for call in calls_to(sim, chat, since) if call.method == "sendMessage" and call.status == 200)
    return [call.time for call in sent if call.params.get("disable_notification") != "true"]

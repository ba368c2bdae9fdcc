command-admin = Usage, health, bans and announcements
admin-not-owner = /admin is for those who run this bot. Your Telegram id is <code>{ $id }</code>. If the bot is yours, put it in <code>IGROTEKA_OWNERS</code> and restart the bot.
refusal-admin-in-private = /admin works only in a private chat with me.
refusal-owners-only = This is only for those who run the bot.
refusal-admin-usage = Send /admin alone, or one of these: /admin ID, /admin ban ID, /admin unban ID, /admin announce TEXT. An ID is a number, and a group’s begins with a minus.

admin-title = 🛠 <b>Your bot</b>
admin-healthy = ✅ No problems found
admin-backup = 💾 Last backup: { $time }, { $size } MB
admin-no-backup = 💾 No automatic backup yet
admin-period =
    <b>{ $days ->
        [1] Today (UTC)
       *[other] { $days } days
    }</b>
    people: { $people } · groups: { $groups } · games: { $games }
admin-totals =
    <b>In all</b>
    people: { $people } · groups: { $groups }
    Tables open now: { $tables }
admin-announcing = 📣 An announcement is going out. Delivered so far: { $sent }
button-adm-people = 👤 People
button-adm-groups = 👥 Groups
button-adm-bans = 🚫 Bans
button-adm-announce = 📣 Announcement
button-adm-stop = Stop the announcement
button-adm-refresh = 🔄 Refresh
button-adm-home = ⬅️ Overview

adm-people-title = 👤 <b>People</b>, the latest first
adm-groups-title = 👥 <b>Groups</b>, the latest first
adm-bans-title = 🚫 <b>Bans</b>, the latest first
admin-choose = Tap a name to see its id, and to ban or unban.
admin-nobody = There are none here.
admin-by-id = If you know the id, send <code>/admin ID</code>. Send /admin in a group, and I show you its id and players here.
admin-unknown = Name unknown
admin-seen = Last used the bot: { $time }
admin-is-banned = 🚫 Banned
admin-players = Its players are below.
admin-ban-person =
    <b>Ban this person?</b>
    They leave their games, searches, tournaments and leagues at once, and cannot use the bot until you unban them.
admin-ban-group =
    <b>Ban this group?</b>
    Its games stop unrated, and its tournaments and leagues end for good. Nobody can play there until you unban it.
button-adm-ask = 🚫 Ban…
button-adm-ban = Yes, ban
button-adm-show = Cancel
button-adm-unban = Unban
admin-banned = Banned.
admin-unbanned = The ban is lifted.
refusal-admin-not-banned = That id is not banned.
refusal-admin-ban-owner = An owner cannot be banned.

announcement-how = Send <code>/admin announce</code> and your text in one message. I show how it will look, and ask before I send it.
announcement-title = 📣 <b>From the bot’s owner</b>
announcement-question =
    <b>Shall I send this?</b>
    People: up to { $people }. Groups: up to { $groups }.
button-announce-people = Send to people
button-announce-all = Send to people and groups
button-announce-cancel = Cancel
announcement-cancelled = The announcement was not sent.
announcement-begun = 📣 The announcement is accepted. A report follows when it has gone out, and until then /admin can stop it.
announcement-done = 📣 The announcement has gone out. Delivered: { $sent }.
announcement-missed = Not reached: { $missed }. These have blocked me, never opened my chat or are banned, or Telegram did not confirm the message.
announcement-stopped = 📣 The announcement was stopped. Delivered: { $sent }.
refusal-announcement-running = Another announcement is still going out. Tap again once it is over.
refusal-announcement-answered = This question has been answered, or is over an hour old.
refusal-announcement-too-long = An announcement can have up to { $most } characters. Shorten it, and send it again.

refusal-banned = This bot’s owner has banned you from it.
refusal-banned-group = This bot’s owner has turned it off in this group.
refusal-outsider = This bot is private: it is only for the members of its owner’s groups.
refusal-private-group = This bot is private, and does not play in this group.
refusal-unconfirmed = This bot is private, and Telegram has not told me whether you are in one of its groups. Try again later, or ask its owner.
refusal-nothing-kept = I keep no name, settings or record of yours, so there is nothing to erase.
query-banned = You are banned from this bot
query-outsider = This bot is private
query-unconfirmed = I cannot check your access now

"""The app: a drawn table in a Telegram Mini App. This is its server, and `static` is its page. Private."""

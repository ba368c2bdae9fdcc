"""What Prometheus can read."""

from prometheus_client import Counter, Gauge, Histogram

TAP_SECONDS = Histogram("igroteka_tap_seconds", "From receiving a tap to Telegram's accepting its answer")
MESSAGES = Counter("igroteka_messages", "Sends and edits")
FLOOD_WAITS = Counter("igroteka_flood_waits", "Replies of 429 from Telegram")
UNREADABLE_UPDATES = Counter("igroteka_unreadable_updates", "Updates that could not be decoded")
ACTIVE = Gauge("igroteka_active", "1 in the active bot, 0 in a standby")
TABLES = Gauge("igroteka_tables", "Open tables, lobbies included")
STALE_SCREENS = Gauge("igroteka_stale_screens", "Messages that wait to be sent or edited")
QUEUE_LAG = Gauge("igroteka_queue_lag_seconds", "How long the oldest due work has waited", ["queue"])
HARD_FALLBACKS = Gauge("igroteka_hard_fallbacks", "Moves that medium has made for hard, on all workers")
REDIS_UP = Gauge("igroteka_redis_up", "1 if Redis answered this scrape")
APP_SOCKETS = Gauge("igroteka_app_sockets", "Pages of the app that are connected to this process")

"""Updates from Telegram, by polling or webhook. Each is confirmed only once it is committed or parked. Private."""

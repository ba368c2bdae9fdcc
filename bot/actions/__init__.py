"""The one path for whatever a person does, by any transport. It has none of Telegram's types. Private."""

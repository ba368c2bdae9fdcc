"""A local stand-in for Telegram: a strict Bot API server, and a page to play in (see docs/sandbox.md). Private."""

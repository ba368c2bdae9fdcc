"""A toy feature: the bot repeats a memo in its chat a minute later."""

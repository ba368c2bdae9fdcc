"""What the bot's owners do: they ban, announce, and see how much it is used. Private."""

"""The welcome, settings, past games and /forgetme. These lead to the other features. Private."""

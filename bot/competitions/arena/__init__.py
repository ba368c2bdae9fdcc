"""Arenas in the chat and in the app. Private."""

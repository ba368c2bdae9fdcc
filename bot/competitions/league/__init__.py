"""Leagues in the chat. Private."""

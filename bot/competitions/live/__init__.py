"""Live events in the chat. Private."""

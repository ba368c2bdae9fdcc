"""What live events and arenas share in the chat: scheduling, check-in, reminders and the organiser's card. Private."""

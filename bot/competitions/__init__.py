"""What all competitions share in the chat: entering, removing, watching and the archive. Private."""

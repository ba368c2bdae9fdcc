"""The only code that sends, edits or deletes messages. Private."""

"""The daily deal: the same cards for everyone, and one try a day. Private."""

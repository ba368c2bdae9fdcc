"""When a competition starts and how it repeats, from typed words or from buttons. Private."""

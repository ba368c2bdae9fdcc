"""Practice: a person's clearest recent mistakes, which come back until they are solved."""

"""The parts of `phrases.py`: words are taken from a phrase by kind, and then put together in every way that fits."""

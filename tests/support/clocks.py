from engine.clock import Clock

NEW_YEAR = 1798761600  # 2027


class Dial(Clock):
    """A machine's clock that a test turns by hand."""

    elapsed = error = 0

    def now(self):
        return NEW_YEAR + self.elapsed + self.error

    def monotonic(self):
        return self.elapsed

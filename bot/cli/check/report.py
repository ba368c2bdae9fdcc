"""One line for each finding, printed as it is made."""

from engine.plain_text import printable
from workers.logs import Redactor

_CLOSE_SECONDS, _FAR_SECONDS = 3, 60


class Report:
    def __init__(self, secrets: list[str]) -> None:
        self._hide = Redactor(secrets)
        self.failed: list[str] = []
        self.warned = False

    def ok(self, subject: str, text: str) -> None:
        self._print("ok", subject, text)

    def warn(self, subject: str, text: str) -> None:
        self.warned = True
        self._print("warn", subject, text)

    def fail(self, subject: str, text: str) -> None:
        if subject not in self.failed:
            self.failed.append(subject)
        self._print("FAIL", subject, text)

    def clock(self, whose: str, theirs: float, asked: float, answered: float) -> None:
        """Reports how far our clock is from another, which showed `theirs` between our `asked` and `answered`."""
        ahead = max(0, asked - theirs) + min(0, answered - theirs)
        if abs(ahead) <= _CLOSE_SECONDS:
            self.ok("clock", f"it agrees with {whose}")
            return
        text = f"this machine is {abs(ahead):.0f} s {'ahead of' if ahead > 0 else 'behind'} {whose}"
        say = self.fail if abs(ahead) > _FAR_SECONDS else self.warn
        say("clock", f"{text}. Turn on NTP on each machine: timedatectl set-ntp true")

    def _print(self, verdict: str, subject: str, text: str) -> None:
        print(f"{verdict:5}{subject}: {printable(self._hide(text)).rstrip('.')}.", flush=True)

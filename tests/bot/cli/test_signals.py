import signal
import subprocess
import sys

import pytest

WRAPPING_COMMAND = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
from bot.cli.app import app, main

@app.command()
def wrap(number: int):
    try:
        signal.raise_signal(number)
    except BaseException:
        raise ValueError("as native code would") from None

main()
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_that_a_library_turns_into_an_error_is_still_a_quiet_exit(number):
    result = subprocess.run([sys.executable, "-c", WRAPPING_COMMAND, "wrap", str(int(number))], capture_output=True)
    assert (result.returncode, result.stderr) == (128 + number, b"")

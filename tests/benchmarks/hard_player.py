"""`hard` as an `exec:` player, so that another checkout's can be measured.

igroteka match jungo hard "exec:env PYTHONPATH=../earlier python tests/benchmarks/hard_player.py"
"""

import json
import sys
from random import Random

from engine.games import Decision
from engine.opponents import choose

if __name__ == "__main__":
    for line in sys.stdin:
        if (request := json.loads(line))["legal"]:
            fields = (request[name] for name in ("game", "rules", "seat", "view", "legal"))
            print(choose("hard", Decision(*fields), Random(line)), flush=True)

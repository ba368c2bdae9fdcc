"""Rebuild the weights: `python -m engine.opponents.geier.train`."""

import argparse
import os
import time
from pathlib import Path


def main() -> None:
    # Set before NumPy loads: on matrices this small, more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import numpy as np

    from engine.opponents.geier.network import WEIGHTS, save
    from engine.opponents.geier.train import duel, group

    parts = {"duel": duel.train, "group": group.train}
    parser = argparse.ArgumentParser(description="Train the networks of Geier's hard opponent and coach.")
    parser.add_argument("--only", choices=parts, help="train one part: for two players, or for more")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the number of games (default 1)")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="folder for the weights (default: the package's)")
    options = parser.parse_args()
    if not 0 < options.effort <= 100:
        parser.error("--effort must be above 0 and at most 100")
    options.out.mkdir(parents=True, exist_ok=True)
    for part in [options.only] if options.only else parts:
        for name, network in parts[part](options.effort, np.random.default_rng(1)):
            save(network, name, options.out)
            print(f"{name}: saved after {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()

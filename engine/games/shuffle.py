"""The shuffle, built on SHA-256 alone so that anyone can redo it in any language."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> str:
    """128 unguessable bits, in hex."""
    return secrets.token_hex(16)


def seed_hash(seed: str) -> str:
    """Returns the hash that is shown at the deal. It commits to the seed without giving it away."""
    return hashlib.sha256(seed.encode()).hexdigest()


def derive_seed(seed: str, *labels: str | int) -> str:
    """Derives a seed for one purpose, which reveals nothing about `seed` or the others derived from it."""
    return seed_hash("/".join([seed, *map(str, labels)]))


def shuffled(items: Iterable[T], seed: str, label: str) -> list[T]:
    """Fisher-Yates from the end: item i swaps with item SHA-256("seed/label/i") mod (i + 1)."""
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = int(derive_seed(seed, label, i), 16) % (i + 1)
        result[i], result[j] = result[j], result[i]
    return result

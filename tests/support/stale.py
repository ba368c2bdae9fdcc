from engine.store import keys
from engine.store.effects import ScreenId


def stale_screens(store):
    """Every stale screen, with the weight of its marks."""
    return {ScreenId.named(name.decode()): int(weight) for name, weight in store.redis.hgetall(keys.STALE).items()}

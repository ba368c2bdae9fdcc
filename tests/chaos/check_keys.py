"""Once all is over, Redis may hold only what is kept for good, and what goes away by itself."""

from engine.competitions.model import Club
from engine.people.model import Chat, User
from engine.store import keys
from engine.store.transaction import mentioned_in
from tests.support.documents import mentioning_models

_KEPT = {
    "daily-secret",
    "daily-player",
    "format",
    "about",
    "expiring",
    "forgotten",
    "bot",
    "user",
    "chat",
    "now",
    "stats",
    "progress",
    "ranking",
    "past-event",
    "club",
    "season",
    "seasons",
    "past-events",
    "avoidance",
    "history",
    "mentions",
    "people",
    "groups",
    "ban",
    "bans",
}
_EXPIRING = {
    "games-on",
    "daily-tally",
    "daily-group",
    "game",
    "done",
    "notice",
    "entry-pass",
    "draft",
    "search",
    "agenda",
    "review",
}


def documents(store, model):
    prefix = keys.document(model.kind, "")
    ids = sorted(key.decode().removeprefix(prefix) for key in store.redis.scan_iter(f"{prefix}*", 1000))
    return store.begin().get_all(model, ids)


def live_keys(store):
    redis = store.redis
    for key in (each.decode() for each in redis.scan_iter(f"{keys.PREFIX}*", 1000)):
        family = key.split(":")[1]
        if family not in _KEPT and not (family in _EXPIRING and redis.zscore(keys.EXPIRING, key)):
            yield key


def check_keys(store):
    redis = store.redis
    yield from (f"key: {key} is left" for key in live_keys(store))
    for owner in (*documents(store, User), *documents(store, Chat), *documents(store, Club)):
        if listed := owner.competitions if isinstance(owner, Club) else owner.tables:
            yield f"key: {owner.kind} {owner.id} still lists {listed}"
    yield from check_index(store)
    # RQ clears away a killed worker's job later, but only if a queue or a registry still names it.
    lasting = [key for key in redis.scan_iter("rq:job:*", 1000) if redis.ttl(key) == -1]
    named = [item for key in redis.scan_iter("rq:*", 1000, "list") for item in redis.lrange(key, 0, -1)]
    named += (item for key in redis.scan_iter("rq:*", 1000, "zset") for item in redis.zrange(key, 0, -1))
    for key in lasting:
        if not any(item.startswith(key.split(b":")[2]) for item in named) and redis.ttl(key) == -1:
            yield f"key: {key.decode()} is left for ever"


def check_index(store):
    """Every mention is in the index, and no entry outlasts its mention."""
    redis, indexed, lasting = store.redis, set(), set()
    for index in redis.scan_iter(keys.mentions("*"), 1000):
        for key, expiry in redis.zrange(index, 0, -1, withscores=True):
            indexed.add(entry := (int(index.rpartition(b":")[2]), key.decode()))
            lasting |= {entry} if expiry == float("inf") else set()
    stored = (document for model in mentioning_models() for document in documents(store, model))
    mentions = {(each, keys.document(found.kind, found.id)) for found in stored for each in mentioned_in(found)}
    yield from (f"key: {key} is not among the mentions of {user_id}" for user_id, key in mentions - indexed)
    yield from (f"key: {key} is left among the mentions of {user_id}" for user_id, key in lasting - mentions)

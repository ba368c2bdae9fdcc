import time

from bot.intake.contact import ContactKeeper
from engine.store import keys


async def test_clocks_restart_after_a_gap_and_after_a_restore_but_not_otherwise(store):
    keeper, now = ContactKeeper(store), time.time()
    await keeper.caught_up_to(now - 60)
    first = store.contact().since
    await keeper.caught_up_to(now + 100)
    second = store.contact().since
    await keeper.caught_up_to(now + 101)
    assert store.contact() == (second, now + 101, first, first)
    store.redis.delete(keys.CONTACT)
    await keeper.caught_up_to(now + 102)
    await keeper.caught_up_to(now + 103)
    assert first < second < store.contact().since == store.contact().outage_ended

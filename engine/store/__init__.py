"""Redis: every key, script and format version. Private."""

from engine.store.contents import for_each, job_for_all, stored_ids
from engine.store.effects import BATCH, LIVE, SLOW, Forgetting, Notice, Posted, ScreenId, Work, deletion, edit_id
from engine.store.priority import in_background
from engine.store.redis_store import Store
from engine.store.transaction import FOR_GOOD, Transaction

__all__ = [
    "BATCH", "FOR_GOOD", "LIVE", "SLOW", "Forgetting", "Notice", "Posted", "ScreenId", "Store", "Transaction", "Work",
    "deletion", "edit_id", "for_each", "in_background", "job_for_all", "stored_ids",
]  # fmt: skip

"""Anonymous admins write as the group, but tap as people whom Telegram does not list as admins.

So a refused tap is privately shown a code that stands for whoever made it. Sent as the group, which only an admin can
do, the code makes that person an admin for a while. It is of no use to anyone who reads it. All is kept in receipts,
which are hashed and so name nobody.
"""

import secrets

from engine.document import new_id
from engine.store import Transaction

_CODE_SECONDS = 600
_CONFIRMED_SECONDS = 3600
_DIGITS = 6  # so that a slip of the finger is nobody else's code


def code_for(tx: Transaction, chat_id: int, user_id: int) -> str:
    code, claim = _claim_of(tx, chat_id, user_id)
    if code and tx.receipt(f"admin-code:{chat_id}:{code}") == claim.encode():
        return code
    claim = new_id()
    while tx.receipt(f"admin-code:{chat_id}:{(code := _new_code())}"):
        pass
    tx.leave_receipt(f"admin-code:{chat_id}:{code}", claim, _CODE_SECONDS)
    tx.leave_receipt(f"admin-claim:{chat_id}:{user_id}", f"{code}:{claim}", _CODE_SECONDS + _CONFIRMED_SECONDS)
    return code


def confirm(tx: Transaction, chat_id: int, code: str) -> bool:
    """Makes an admin of whoever was shown a code. False if nobody has been shown it lately."""
    if claim := tx.receipt(f"admin-code:{chat_id}:{code}"):
        tx.leave_receipt(f"admin-confirmed:{claim.decode()}", "yes", _CONFIRMED_SECONDS)
    return bool(claim)


def is_confirmed(tx: Transaction, chat_id: int, user_id: int) -> bool:
    _, claim = _claim_of(tx, chat_id, user_id)
    return bool(claim and tx.receipt(f"admin-confirmed:{claim}"))


def _claim_of(tx: Transaction, chat_id: int, user_id: int) -> tuple[str, str]:
    """A person's code and their claim's id. A code can be used again, and an id is not."""
    code, _, claim = (tx.receipt(f"admin-claim:{chat_id}:{user_id}") or b"").decode().partition(":")
    return code, claim


def _new_code() -> str:
    return f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"

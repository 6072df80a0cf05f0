"""Refuse a form whose page no longer shows what the form would erase or overwrite.

The page puts one of these digests in the field `shown`, and the route compares it with a new one.
"""

import hashlib

from flask import request

from app.hub.model import Account, HubError, HubWorld
from app.hub.web.context import hub


def refuse_if_changed(digest: str, words: str) -> None:
    if request.form.get("shown", digest) != digest:
        raise HubError(f"{words} Check the page, and try again.")


def rights_digest(account: Account) -> str:
    return _digest(account.is_admin, account.quota_bytes)


def choices_digest(world: HubWorld) -> str:
    return _digest(world.audience, world.may_copy, world.may_embed)


def belongings_digest(account: Account) -> str:
    """These are the worlds and the classes in the hotel that would go with the account."""
    owned = [it for it in hub().worlds.of(account) if it.owner_id == account.id and it.changed_at]
    worlds = sorted((it.id, it.deleted_at) for it in owned)
    return _digest(worlds, sorted(it.id for it in hub().classes.of_owner(account.id)))


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()

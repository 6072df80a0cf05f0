"""Take a world out of reach, bring it back, or erase it with all that belongs to it."""

from contextlib import suppress

from app.hub.model import ERASE_AT_ONCE, HubWorld, now
from app.hub.publishing import release_editions
from app.hub.services import Hub, preview_boards
from app.storage.database import DatabaseDownError
from app.storage.hub_schema import accounts, worlds
from app.storage.schema import bests, entries

# Pupils are shut out first and let in last, so that a crash in between gives nothing away.
# They are shut out once more afterwards, for any class that began in between.


def delete(hub: Hub, world: HubWorld) -> None:
    hub.classes.suspend(world.id, True)
    hub.worlds.update(world.id, deleted_at=now())
    hub.classes.suspend(world.id, True)


def restore(hub: Hub, world: HubWorld) -> None:
    hub.worlds.update(world.id, deleted_at=None)
    hub.classes.suspend(world.id, world.is_blocked)


def block(hub: Hub, world: HubWorld) -> None:
    hub.classes.suspend(world.id, True)
    hub.worlds.update(world.id, is_blocked=True)
    hub.classes.suspend(world.id, True)


def unblock(hub: Hub, world: HubWorld) -> None:
    hub.worlds.update(world.id, is_blocked=False)
    hub.classes.suspend(world.id, world.deleted_at is not None)


def erase(hub: Hub, world: HubWorld) -> None:
    hub.worlds.update(world.id, deleted_at=ERASE_AT_ONCE)
    erase_what_is_due(hub)


def delete_account(hub: Hub, account_id: str, heir_id: str = "") -> None:
    """Its classes in the hotel go before its worlds, since only worlds are erased again later."""
    hub.accounts.delete(account_id, heir_id)
    for live in hub.classes.of_owner(account_id):
        hub.classes.delete(live.id)
    erase_what_is_due(hub)
    _erase_traces(hub)


def erase_what_is_due(hub: Hub) -> None:
    """A world's row goes last, so that whatever a crash leaves is erased the next time."""
    for world in (due := hub.worlds.past_restoring()):
        for live in hub.classes.of_owner(world.id):
            hub.classes.delete(live.id)
        release_editions(hub, world, keep=None)
        for boards in (world.id, preview_boards(world.id)):
            hub.erase_scores(boards)
        hub.drafts.erase(world)
        hub.editions.remove_leftovers()
        hub.worlds.forget(world.id)
    if due:
        _erase_traces(hub)


def _erase_traces(hub: Hub) -> None:
    with suppress(DatabaseDownError):  # It is busy, and the next deletion does this again.
        hub.database.erase_deleted([accounts, worlds, bests, entries])

"""Arrange locations on the map, and views in their locations, without breaking any way."""

from app.editor.changes import phrases
from app.editor.changes.addresses import keep_addresses
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.deleting import unmention
from app.editor.changes.fields import set_field
from app.editor.contents import Contents, direction_of, location_of, new_name
from app.editor.text.data import table_at
from app.editor.text.document import Document
from app.editor.ways import is_open_way, ways_between
from app.world import World
from app.world.chart import Chart
from app.world.model import Cell
from app.world.names import KeyPath
from app.world.reading.locations import USUAL_HEADINGS
from app.world.rules import Row

WITH_THE_VIEWS: tuple[KeyPath, ...] = (("locations",), ("views",))
LEVEL_WAYS = ("go", "forward", "back", "left", "right")  # the keys that stay on one floor


def move_view(document: Document, world: World, view: str, to: str, before: str) -> Done:
    """Put a view in the location `to`, or else in a new one, before another view or last."""
    contents = Contents(document.data)
    if view not in world.views or (to and to not in world.locations):
        raise RefusedError("That view or location is gone.")
    origin = location_of(view)
    _write_out_passages(document, world, {origin, to})
    if not to:
        word = phrases.worded(world.translations, phrases.LOCATION)
        title = phrases.numbered(word, [it.title for it in contents.locations.values()])
        to = new_name(title, contents.locations)
        document.set(("locations", to), {"title": title}, after=WITH_THE_VIEWS)

    present = contents.views_by_location.get(to, [])
    order = [name for name in present if name != view]
    order.insert(order.index(before) if before in order else len(order), view)
    directions = [direction_of(name) for name in present]
    if to != origin:
        added = _direction_to_add(directions, direction_of(before) if before in present else None)
        directions = sorted([*directions, added])
        make_room(document, to, added)
    names = {old: f"{to}-{direction}" for old, direction in zip(order, directions, strict=True)}
    if to != origin:
        names |= _take_direction_away(document, world, view, contents.views_by_location[origin])
    _rename_views(document, {old: new for old, new in names.items() if old != new})
    if to != origin and contents.views_by_location[origin] == [view]:
        document.remove(("locations", origin))
    return Done(f"Move “{contents.scenes[view].title}”", ("views", view), ("views", names[view]))


def _direction_to_add(taken: list[int], before: int | None) -> int:
    """Return the gap just before a direction, so that no other view turns, or else a new last."""
    if before and before > 1 and before - 1 not in taken:
        return before - 1
    return max(taken, default=0) + 1


def _take_direction_away(
    document: Document, world: World, view: str, views: list[str]
) -> dict[str, str]:
    """Undo what a view did to a location by moving in, and return the other views' new names.

    The addresses tell where each began. A location's own view leaves a gap, so no other turns.
    """
    location, later = location_of(view), views[views.index(view) + 1 :]
    has_moved_in = location_of(world.addresses[view]) in world.locations.keys() - {location}
    if not has_moved_in or any(world.addresses[it] == it for it in later) or views == [view]:
        return {}
    headings = ("locations", location, "headings")
    if document.get(headings) == direction_of(views[-1]):
        document.set(headings, direction_of(views[-2]))
    return dict(zip(later, [view, *later], strict=False))


def make_room(document: Document, location: str, direction: int) -> None:
    """Raise a location's `headings`, if need be, so that it includes this direction."""
    headings = document.get(("locations", location, "headings"))
    if isinstance(headings, int) and headings < direction:
        document.set(("locations", location, "headings"), direction)


def prepare_for_more_views(document: Document, world: World, location: str, last: int) -> None:
    """Make room for more views. That changes every bearing, which would break the passages."""
    if last > (document.get(("locations", location, "headings")) or USUAL_HEADINGS):
        _write_out_passages(document, world, {location})
        make_room(document, location, last)


def put_on_map(document: Document, world: World, location: str, cell: Cell) -> Done:
    """Move a location to a cell. If another is there already, the two swap."""
    if location not in world.locations:
        raise RefusedError("That location is gone.")
    chart = Chart(world)
    spots = {name: chart.around(name).here for name in world.locations}
    # A location with no cell of its own would follow its neighbour, so all of them get one.
    cells = {name: it.cell for name, it in spots.items() if it.floor == spots[location].floor}
    cells |= {name: cells[location] for name in cells if cells[name] == cell} | {location: cell}
    for name, each in cells.items():
        document.set(("locations", name, "map"), list(each))
    key_path = ("locations", location)
    return Done(f"Move “{world.locations[location].title}” on the map", key_path, key_path)


def ways_between_locations(world: World) -> list[Row]:
    """List the exits and hotspots that lead from a view to a view of another location."""
    views = world.views
    return [
        row
        for row in world.rows
        if row.go in views
        and len(row.scenes) == 1
        and min(row.scenes) in views
        and views[min(row.scenes)].location != views[row.go].location
    ]


def close_way(document: Document, world: World, way: KeyPath) -> Done:
    """Remove the open ways between two locations, in both directions."""
    row = next((it for it in ways_between_locations(world) if it.key_path == way), None)
    if row is None or not is_open_way(Contents(document.data), way):
        raise RefusedError("That way is gone.")
    here, there = location_of(min(row.scenes)), location_of(row.go)
    _write_out_passages(document, world, {here})
    contents = Contents(document.data)
    out, back = ways_between(contents, here, there), ways_between(contents, there, here)
    # A locked door that stays still needs its way back.
    has_door = not all(is_open_way(contents, it) for it in out)
    _remove_open_ways(document, out if has_door else out + back)
    titles = " and ".join(f"“{world.locations[it].title}”" for it in (here, there))
    notice = f"Removed the {'open way' if has_door else 'way'} between {titles}."
    return Done("Remove a way", ("locations", here), notice=notice)


def guard_the_way(document: Document, world: World, scene: str, beyond: str) -> list[KeyPath]:
    """Make a door the only way from its location to another, with a way back.

    Return the open exits and hotspots that were removed for that.
    """
    if scene not in world.views or beyond not in world.views:
        return []
    ends = location_of(scene), location_of(beyond)
    ways = [
        (row, (location_of(min(row.scenes)), location_of(row.go)))
        for row in ways_between_locations(world)
    ]
    contents = Contents(document.data)
    leading_there = {row.key_path for row, joined in ways if joined == ends}
    open_ways = [way for way in leading_there if is_open_way(contents, way)]
    if open_ways:
        _write_out_passages(document, world, {ends[0]})
        _remove_open_ways(document, open_ways)
    if ends[0] != ends[1] and ends[::-1] not in (joined for _, joined in ways):
        add_way_back(document, world, beyond, scene)
    return open_ways


def lead_to(document: Document, world: World | None, field: KeyPath, scene: str) -> Done:
    """Write where a hotspot or an exit leads. A locked door guards the way that it now leads to."""
    if not (world and field[0] == "views" and len(field) > 2):
        return set_field(document, field, scene)
    view, table = str(field[1]), table_at(document.data, field[:-1])
    keep_floors(document, world, view, scene)
    done = set_field(document, field, scene)
    is_door = "once" in table and not table.keys().isdisjoint({"use", "puzzle", "code"})
    if is_door and (removed := guard_the_way(document, world, view, scene)):
        door = after_removing(removed, field[:-1])
        notice = "Players must now get past it to reach that location."
        return done._replace(show=door if door != field[:-1] else done.show, notice=notice)
    return done


def after_removing(removed: list[KeyPath], hotspot: KeyPath) -> KeyPath:
    """Return a hotspot's key path, now that some of those above it may have been removed."""
    above = sum(each[:-1] == hotspot[:-1] and each < hotspot for each in removed)
    return (*hotspot[:-1], int(hotspot[-1]) - above)


def keep_floors(document: Document, world: World, one: str, other: str) -> None:
    """Write down the floors of two views that are being joined, if they differ.

    The map would otherwise take the new way for a level one, and put both on one floor.
    """
    if one in world.views and other in world.views:
        chart = Chart(world)
        floors = {it: chart.around(it).here.floor for it in map(location_of, (one, other))}
        for location, floor in floors.items() if len({*floors.values()}) > 1 else ():
            document.set(("locations", location, "floor"), floor)


def add_way_back(document: Document, world: World, view: str, to: str) -> None:
    """Let Back lead from a view to another. Where Back is taken, add a button."""
    behind = (row.go for row in world.rows_in(view) if row.is_move and row.action == "back")
    if any(location_of(each) != location_of(to) for each in behind):
        add_button(document, view, to)
    else:
        document.set(("views", view, "back"), to)


def add_button(document: Document, view: str, to: str) -> None:
    document.append(("views", view, "hotspots"), {"go": to})


def _remove_open_ways(document: Document, ways: list[KeyPath]) -> None:
    contents = Contents(document.data)
    # Removing a hotspot moves those after it, so the last goes first.
    for way in sorted(ways, reverse=True):
        if is_open_way(contents, way):
            document.remove(way)


def _write_out_passages(document: Document, world: World, locations: set[str]) -> None:
    """Turn the passages of these locations into exits of their views, which move with a view."""
    passages = [
        it
        for it in Contents(document.data).mentions
        if it.kind == "location" and {it.name, it.key_path[1]} & locations
    ]
    joined = {frozenset([it.name, it.key_path[1]]) for it in passages}
    for row in ways_between_locations(world):
        ends = frozenset([location_of(min(row.scenes)), location_of(row.go)])
        if row.is_move and ends in joined and not document.get(row.key_path):
            document.set(row.key_path, row.go)
    for mention in reversed(passages):
        unmention(document, mention)


def _rename_views(document: Document, names: dict[str, str]) -> None:
    keep_addresses(document, names)
    for mention in Contents(document.data).mentions:
        if mention.kind == "scene" and mention.name in names:
            document.set(mention.key_path, names[mention.name])
    document.rename(("views",), names)

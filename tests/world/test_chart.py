import pytest

from app.world import WorldError, load_world
from app.world.chart import Chart
from tests.room.workshop import HEAD
from tests.worlds import views, write_world

HOUSE = """
[views.hall-1]
picture = "a.jpg"
forward = "kitchen-1"
up = "landing-1"
[views.kitchen-1]
picture = "a.jpg"
down = "cellar-1"
[views.landing-1]
picture = "a.jpg"
forward = "bedroom-1"
[views.bedroom-1]
picture = "a.jpg"
[views.cellar-1]
picture = "a.jpg"
"""


def chart_of(tmp_path, body):
    return Chart(load_world(write_world(tmp_path, body, HEAD)))


def cells(neighbourhood):
    return [spot.cell for spot in neighbourhood.spots]


def test_each_floor_has_its_own_grid_with_its_stairs(tmp_path):
    chart = chart_of(tmp_path, HOUSE)
    ground, upstairs, cellar = map(chart.around, ("hall", "bedroom", "cellar"))
    assert (ground.floor, upstairs.floor, cellar.floor) == (0, 1, -1)
    assert cells(ground) == cells(upstairs) == [(0, 0), (0, 1)]
    stairs = [(spot.location, beyond.location) for spot, beyond in ground.stairs]
    assert stairs == [("hall", "landing"), ("kitchen", "cellar")]
    assert (cells(cellar), cellar.links) == ([(0, 1)], [])


def test_floors_are_counted_from_those_that_the_author_gives(tmp_path):
    chart = chart_of(tmp_path, HOUSE + "[locations.bedroom]\nfloor = 5\npin = [10, 20]\n")
    floors = [chart.around(name).floor for name in ("landing", "hall", "cellar")]
    assert floors == [5, 4, 3]


def test_a_plan_shows_the_pins_of_one_floor_to_whoever_stands_on_one(tmp_path):
    pins = "[locations.bedroom]\npin = [10, 20]\n[locations.hall]\npin = [30, 40]\n"
    chart = chart_of(tmp_path, 'plan = "a.jpg"\n' + HOUSE + pins)
    assert [spot.pin for spot in chart.around("bedroom").spots] == [(10, 20)]
    assert [bool(chart.around(name).plan) for name in ("hall", "kitchen")] == [True, False]


def test_a_world_of_one_floor_does_not_name_it(tmp_path):
    flat = HOUSE.replace("up =", "left =").replace("down =", "right =")
    assert chart_of(tmp_path, flat).around("hall").floor is None


def test_the_map_follows_the_passages(tmp_path):
    body = views("a-1", "a-2", "b-1", "c-2") + '[locations.a]\npassages = { 1 = "b", 2 = "c" }'
    around = chart_of(tmp_path, body).around("b")
    assert around.here.cell == (0, 1)
    assert [(one.cell, other.cell) for one, other in around.links] == [
        ((0, 0), (0, 1)),
        ((0, 0), (1, 0)),
    ]


def test_the_map_obeys_the_file_and_never_puts_two_locations_in_one_cell(tmp_path):
    body = views("a-1") + 'forward = "c-1"\n' + views("b-1", "c-1")
    body += "[locations.a]\nmap = [5, 5]\n[locations.b]\nmap = [5, 6]"
    assert chart_of(tmp_path, body).around("c").here.cell == (6, 6)


@pytest.mark.parametrize("doors", [8, 60])
def test_every_door_of_a_hall_is_on_its_map(tmp_path, doors):
    body = views("hall-1")
    body += "".join(
        f'[[views.hall-1.hotspots]]\nlabel = "{n}"\ngo = "r{n}-1"\n' for n in range(doors)
    )
    around = chart_of(tmp_path, body + views(*(f"r{n}-1" for n in range(doors)))).around("hall")
    assert len(set(cells(around))) - 1 == len(around.links) == doors
    assert set(cells(around)[:9]) == {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)}


def test_a_floor_that_is_not_a_number_is_refused(tmp_path):
    with pytest.raises(WorldError, match="known by its number"):
        chart_of(tmp_path, f'[floors.attic]\ntitle = "Attic"\n{HOUSE}')


def test_the_map_of_a_large_world_shows_only_what_is_near(tmp_path):
    body = "".join(views(f"p{n}-1") + f'forward = "p{(n + 1) % 50}-1"\n' for n in range(50))
    assert len(chart_of(tmp_path, body).around("p10").spots) == 7


def test_a_view_faces_where_it_leads_if_the_author_has_moved_the_places(tmp_path):
    body = (
        views("a-1", "a-3") + 'forward = "b-1"\n' + views("b-1") + "[locations.a]\nmap = [0, 0]\n"
    )

    def facings(cell):
        world = load_world(write_world(tmp_path, f"{body}[locations.b]\nmap = {cell}", HEAD))
        return [Chart(world).facing(world.views[name]) for name in ("a-1", "a-3")]

    assert facings([0, -1]) == [0, 180]
    assert facings([1, 0]) == [None, 90]


def test_a_view_faces_where_it_leads_on_a_plan(tmp_path):
    body = 'plan = "a.jpg"\n[views.a-1]\npicture = "a.jpg"\nforward = "b-1"\n'
    body += views("a-3", "b-1") + 'back = "a-1"\n[locations.a]\npin = [20, 50]\n'

    def facings(pin):
        world = load_world(write_world(tmp_path, f"{body}[locations.b]\npin = {pin}", HEAD))
        return [Chart(world).facing(world.views[name]) for name in ("a-1", "a-3", "b-1")]

    assert facings([25, 10]) == [0, 180, 0]
    assert facings([50, 90]) == [135, None, 135]  # The plan is 800 by 600.

import pytest

from app.world.proof import audit
from tests.worlds import VAULT, write_world

AREA = "[10, 10, 50, 50]"
WITH_A_DOOR = VAULT.replace('go = "free"', f'go = "free"\narea = {AREA}')


@pytest.fixture
def problems_with(tmp_path):
    def check(rest):
        poster = f'[[views.vault-1.hotspots]]\nlabel = "Poster"\n{rest}'
        return audit(write_world(tmp_path, WITH_A_DOOR + poster)).problems

    return check


@pytest.mark.parametrize("area", [AREA, "[[50, 10], [50, 50], [10, 50], [10, 10]]"])
def test_a_later_hotspot_of_the_same_area_is_a_problem(problems_with, area):
    (problem,) = problems_with(f"area = {area}")
    assert 'hotspots[2].area: This cannot be clicked: the later "Poster" covers it.' in problem


def test_a_cover_that_comes_at_times_is_a_problem_if_it_can_spoil_the_game(problems_with):
    (problem,) = problems_with(f'area = {AREA}\nif = "read"')
    assert "cannot be clicked when it is needed" in problem


@pytest.mark.parametrize(
    "rest",
    [
        f'area = {AREA}\nunless = "key"',
        f'area = {AREA}\nunless = "torn"\nset = "torn"',
        "area = [0, 0, 100, 100]",
        "area = [20, 20, 40, 40]",
    ],
    ids=["never at once", "can be removed", "larger, so beneath", "leaves a rim"],
)
def test_a_hotspot_that_can_still_be_clicked_is_no_problem(problems_with, rest):
    assert problems_with(rest) == []


def test_an_area_in_fractions_of_the_picture_is_a_problem(problems_with):
    (problem,) = problems_with('area = [0.1, 0.1, 0.5, 0.5]\nsay = "A poster."')
    assert "a speck in the corner" in problem

import pytest

from app.world.proof import audit
from tests.worlds import HEAD, write_world

HOUSE = """
puzzles.p = { kind = "typed", random_code = 2 }
puzzles.q = { kind = "typed", random_code = 2 }
items.note.text = "@note"
endings.out.picture = "a.jpg"

[views.hall-1]
picture = "a.jpg"
text = "@hall"
variants = [{ if = "note", text = "@variant" }]
hotspots = [
  { label = "Door", puzzle = "p", go = "study-1", gives = "note", say = "@say", wrong = "@wrong" },
]

[views.study-1]
picture = "a.jpg"
text = "@study {code:q}"
hotspots = [{ label = "Gate", puzzle = "q", go = "out" }]
"""


@pytest.fixture
def problems_with(tmp_path):
    def check(texts):
        body = HOUSE
        for place, text in texts.items():
            body = body.replace(f"@{place}", text)
        return audit(write_world(tmp_path, body, HEAD.replace("format = 1", "format = 2"))).problems

    return check


@pytest.mark.parametrize(
    "texts",
    [
        {"study": "{code:p}"},
        {"note": "{code:p}"},
        {"variant": "{code:p}"},
        {"say": "{code:p}"},
        {"hall": "{code:p:1}", "study": "{code:p:2}"},
    ],
)
def test_a_code_behind_its_own_lock_is_a_problem(problems_with, texts):
    (problem,) = problems_with(texts)
    assert "puzzles.p.random_code: The player cannot find all of this code before" in problem


@pytest.mark.parametrize(
    "texts",
    [{"hall": "{code:p}", "study": "{code:p}"}, {"hall": "{code:p:1}", "wrong": "{code:p:2}"}],
)
def test_one_code_may_lead_to_the_next(problems_with, texts):
    assert problems_with(texts) == []


def test_a_code_that_is_not_shown_is_reported_once(problems_with):
    (problem,) = problems_with({})
    assert "No clue shows this code." in problem

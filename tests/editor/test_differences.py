import random

import pytest

from app.editor.differences import compare

DOOR = {"label": "Door", "area": [1, 2, 3, 4], "go": "hall-1"}
NOTE = {"label": "Note", "area": [5, 6, 7, 8], "say": "Hello"}
LAMP = {"label": "Lamp", "say": "Hello"}


@pytest.mark.parametrize(
    ("old", "new", "indexes"),
    [
        ([DOOR, NOTE], [LAMP, DOOR, NOTE], [1, 2]),
        ([DOOR, NOTE], [NOTE | {"label": "Letter"}, DOOR], [1, 0]),
        ([DOOR, NOTE], [LAMP, DOOR, {"label": "Rug"}], [1, None]),
        ([NOTE, DOOR], [DOOR], [None, 0]),
        ([{}, {}], [LAMP, {}], [0, 1]),
        ([DOOR], None, [None]),
    ],
)
def test_a_table_is_followed_by_what_it_holds(old, new, indexes):
    differences = compare({"list": old}, {"list": new})
    found = [differences.relocated(("list", index, "say")) for index in range(len(old))]
    assert found == [None if index is None else ("list", index, "say") for index in indexes]


def test_only_the_values_that_differ_count_as_changed():
    old = {"list": [NOTE], "title": "A"}
    new = {"list": [DOOR, NOTE | {"say": "Bye"}], "title": "A", "look": {"theme": "light"}}
    assert compare(old, new).changed == [("list", 0, "say"), ("look", "theme")]


@pytest.mark.parametrize("seed", range(20))
def test_tables_are_followed_through_a_shuffle_with_an_edit_to_each(seed):
    chance = random.Random(seed)
    old = [{"label": f"L{n}", "area": [n], "set": f"f{n}", "say": "Hm."} for n in range(6)]
    order = chance.sample(range(6), 6)
    new = [old[n] | {chance.choice([*old[n]]): "edited"} for n in order]
    differences = compare({"list": old}, {"list": new})
    assert [differences.relocated(("list", n))[1] for n in order] == [*range(6)]


@pytest.mark.parametrize(
    ("views", "names"),
    [
        ({"a-1": {"address": "a-2"}, "a-2": {"address": "a-1"}}, ["a-2", "a-1"]),
        ({"a-1": {"address": "a-2"}}, [None, "a-1"]),
        ({"a-1": {"address": "door"}, "a-2": {}}, ["a-1", "a-2"]),
    ],
)
def test_a_view_is_followed_by_its_address(views, names):
    differences = compare({"views": {"a-1": {}, "a-2": {}}}, {"views": views})
    found = [differences.relocated(("views", name, "text")) for name in ("a-1", "a-2")]
    assert found == [name and ("views", name, "text") for name in names]

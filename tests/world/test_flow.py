"""The shortcuts must agree with a search of every state, in worlds of random hotspots."""

from unittest.mock import patch

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.world import load_world
from app.world.flow import reach
from app.world.solve import survey
from tests.worlds import write_world

FLAGS = "abcde"
some_flags = st.lists(st.sampled_from(FLAGS), max_size=2)
hotspots = st.fixed_dictionaries(
    {"label": st.sampled_from("xyz"), "set": some_flags},
    optional={
        **dict.fromkeys(["if", "unless", "clear", "clues"], some_flags),
        "code": st.just("1"),
        "go": st.sampled_from(["p-1", "q-1", "r-1", "out"]),
    },
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("pqr"), hotspots), max_size=8), some_flags, some_flags)
def test_leaving_out_idle_flags_changes_no_verdict(tmp_path, rows, prize, price):
    body = "".join(f'[views.{name}-1]\npicture = "a.jpg"\n' for name in "pqr")
    body += f'[endings.out]\npicture = "a.jpg"\n[rewards.defend]\nset = {prize}\nclear = {price}\n'
    for location, row in rows:
        body += f"[[views.{location}-1.hotspots]]\n"
        body += "".join(f"{key} = {value!r}\n" for key, value in row.items())
    world = load_world(write_world(tmp_path, body))

    short = survey(world, world.start)
    with patch("app.world.solve.deciding_flags", return_value=frozenset(FLAGS)):
        full = survey(world, world.start)
    assert {short.place(state) for state in full.arrivals} == short.arrivals.keys()

    within = reach(world, world.start.flags)
    for state in full.arrivals:
        assert (state in full.onward) == (short.place(state) in short.onward)
        assert world.scene(state).name in within.scenes
        assert state.flags <= within.flags

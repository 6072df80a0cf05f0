"""A verdict depends on the file alone, and giving up is a verdict too."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from app.world import load_world
from app.world.proof import audit, audit_world
from app.world.proof.budget import Limits
from app.world.proof.flow import Flow
from app.world.proof.solve import solve
from benchmarks.worlds.locks import Locks
from tests.worlds import HEAD, VAULT, write_world

COUNT_THE_WORK = """
from app.world import load_world, world_file
from app.world.proof.flow import Flow
from app.world.proof.prover import prove
from app.world.proof.solve import solve

solution = solve(Flow(load_world(world_file(None))))
prove(solution)
print(solution.graph.diagrams.budget.nodes, solution.graph.diagrams.budget.work)
"""
CHECK_IN_A_GIGABYTE = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1_000_000 * 1024,) * 2)
from app.authoring.check import check
check(sys.argv[1:])
"""


def python(script, *arguments, **environment):
    inherited = {name: text for name, text in os.environ.items() if name != "OXIDD_STACK_SIZE"}
    return subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=Path(__file__).parents[3],
        env=inherited | environment,
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def test_the_work_is_the_same_on_every_run():
    assert python(COUNT_THE_WORK, PYTHONHASHSEED="1") == python(COUNT_THE_WORK, PYTHONHASHSEED="2")


@pytest.mark.parametrize("limit", [{"nodes": 100}, {"work": 10_000}, {"entries": 10}], ids=str)
def test_each_limit_stops_the_search(limit, folder, monkeypatch):
    monkeypatch.setattr("app.world.proof.solve.LIMITS", Limits(**limit))
    verdict = audit_world(Locks(20, 8).world(folder))
    assert (verdict.proof, verdict.is_unwinnable) == (None, False)
    assert "may be impossible to win" in verdict.unproved


def test_adding_to_a_wide_value_is_more_work_unless_the_condition_fixes_it(tmp_path):
    def work_for(condition):
        wheel = (
            f'[[views.hall-1.hotspots]]\nlabel = "Turn"\nif = "{condition}"\n'
            "add = { wheel = 1 }\n[values.wheel]\nmax = 15\n"
        )
        text = VAULT.replace('if = "key"', 'if = ["key", "wheel = 1"]') + wheel
        file = write_world(tmp_path, text, head=HEAD.replace("1", "2"))
        graph = solve(Flow(load_world(file))).graph
        diagrams, effects = graph.diagrams, [it.effect for it in graph.transitions.values()]
        dearest, before = max(effects, key=lambda it: it.computed_bits), diagrams.budget.work
        diagrams.preimage(diagrams.every, 1000, dearest)
        return diagrams.budget.work - before

    assert work_for("wheel < 9") == 3 * work_for("wheel = 0")


def test_half_a_proof_says_which_half_is_missing(tmp_path, monkeypatch):
    file = write_world(tmp_path, VAULT)
    work_to_solve = solve(Flow(load_world(file))).graph.diagrams.budget.work
    monkeypatch.setattr("app.world.proof.solve.LIMITS", Limits(work=work_to_solve))
    found = audit(file)
    assert "can be won, but a player may be able to get stuck" in found.unproved
    assert found.guide.has_hints


def test_an_audit_hands_its_solution_to_the_hints(tmp_path, monkeypatch):
    found = audit(write_world(tmp_path, VAULT))
    monkeypatch.setattr("app.world.proof.solve.LIMITS", Limits(entries=1))
    assert "note" in found.guide.hint(found.world.start).next_step


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces RLIMIT_AS.")
def test_a_small_world_is_proved_in_a_gigabyte_of_address_space(tmp_path):
    puzzles = "".join(
        f'[[views.hall-1.hotspots]]\nlabel = "Lock {n}"\ncode = "{n}"\nset = "k{n}"\n'
        for n in range(12)
    )
    keys = ["key", *(f"k{n}" for n in range(12))]
    file = write_world(tmp_path, VAULT.replace('if = "key"', f"if = {keys}") + puzzles)
    assert "can be won" in python(CHECK_IN_A_GIGABYTE, str(file))


def test_running_out_of_memory_is_a_verdict(folder, monkeypatch):
    def refuse(*_):
        raise OSError("Cannot allocate memory")

    monkeypatch.setattr("app.world.proof.budget.mmap.mmap", refuse)
    assert "ran out of memory" in audit_world(Locks(3, 8).world(folder)).unproved

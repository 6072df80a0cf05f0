"""A world's rules as JSON, for the reader in static/js/export/reader/."""

from dataclasses import asdict

from app.export.hiding import hashed_answer
from app.play import Saves
from app.play.allowance import Allowance
from app.play.marks import taught_digests
from app.world import World
from app.world.proof import Guide
from app.world.proof.hints import instruction, move_name, other_labels, quoted
from app.world.rules import ANY_ITEM, Condition, Row

Json = dict[str, object]


def outline_data(world: World) -> Json:
    """Return what the rules need besides their rows."""
    start, saves = world.start, Saves(world)
    return {
        "id": world.id,
        "start": {"view": start.view, "flags": sorted(start.flags), "values": start.values},
        "flags": sorted(world.settable_flags()),
        "given": sorted(saves.given),
        "implied": saves.implied,
        "values": {name: value._asdict() for name, value in world.values.items()},
        "items": {name: item.action for name, item in world.items.items()},
        "views": [view for each in world.locations.values() for view in each.views.values()],
        "closeups": [name for name in world.scenes if name not in world.views],
        "endings": sorted(world.endings),
        "isTour": world.is_tour,
        "introduced": sorted(world.introduced_scenes),
        "addresses": {name: each for name, each in world.addresses.items() if each != name},
        "numbers": world.scenes_by_number,
        "digests": saves.digests,
        "allowance": allowance_data(saves.allowance),
        "teaching": {
            "taught": taught_digests(world),
            "graded": [[name, world.solved_flags[name]] for name in world.graded_puzzles],
            "waitsAfterWrong": world.waits_after_wrong,
            "gradesTries": world.grades_tries,
            "canShowAnswers": world.can_show_answers,
        },
        "drawCounts": {
            name: [len(each) for each in puzzle.draws.by_question]
            for name, puzzle in world.puzzles.items()
            if puzzle.draws and len(puzzle.draws.all) > 1
        },
        "codes": [asdict(code) | {"separator": code.separator} for code in world.codes],
    }


def allowance_data(allowance: Allowance) -> Json:
    return {"keepsSights": allowance.keeps_sights, "notebook": allowance.notebook}


def condition_data(when: Condition) -> Json:
    return _without_blanks(
        needs=sorted(when.needs),
        unless=sorted(when.unless),
        ranges=[each._asdict() for each in when.ranges],
        excludes=[condition_data(each) for each in when.excludes],
    )


def row_data(world: World, row: Row) -> Json:
    effect = row.effect
    # A row is in one scene, or else in nearly all.
    where: Json = (
        {"scene": min(row.scenes)}
        if len(row.scenes) == 1
        else {"except": sorted(world.scenes.keys() - row.scenes)}
    )
    return where | _without_blanks(
        id="" if row.is_move else row.id,
        action=row.action,
        when=condition_data(row.when),
        clears=sorted(effect.clears),
        sets=sorted(effect.sets),
        assigns=effect.assigns,
        adds=effect.adds,
        go=row.go,
        counted=sorted(row.counted),
        item=row.item,
        itemsThatClick=sorted(world.items_that_click(row)),
        answer=row.answer and hashed_answer(row.answer, f"{world.id} {row.puzzle}"),
        puzzle=row.puzzle,
        opensItself=row.answer and world.puzzles[row.puzzle].opens_itself,
        game=row.game,
        score=row.score,
        isMove=row.is_move,
    )


def draws_data(world: World, row: Row) -> Json:
    """Return a row's answer in each draw of its puzzle after the first."""
    later = world.puzzles[row.puzzle].all_draws[1:] if row.answer else []
    salt = f"{world.id} {row.puzzle}"
    return _without_blanks(laterAnswers=[hashed_answer(each.answer, salt) for each in later])


def all_rules_data(world: World, guide: Guide) -> Json:
    """Return every row, with what hints are made from."""
    if guide.policy is None:
        return {"rows": [row_data(world, row) for row in world.rows]}

    deeds: dict[object, int] = {}  # rows with the same effect and `go` get the same number
    rows = [
        row_data(world, row)
        | _without_blanks(
            clues=sorted(row.clues),
            nudge=world.untranslated.tagged(row.nudge),
            deed=deeds.setdefault((row.effect, row.go), len(deeds)),
            move=move_name(world, row),
            instruction=_instruction(world, row),
            otherInstructions=[
                (condition_data(when), _instruction(world, relabelled))
                for when, relabelled in other_labels(world, row)
            ],
        )
        for row in world.rows
    ]
    titles = {name: quoted(view.title, world) for name, view in world.views.items()}
    return {"rows": rows, "titles": titles, "policy": guide.policy._asdict()}


def _instruction(world: World, row: Row) -> str:
    """The reader words the moves itself, since it counts them. No hint asks for a wrong item."""
    is_worded = not (row.is_move or row.item == ANY_ITEM)
    return instruction(world, world.translations, row) if is_worded else ""


def _without_blanks(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}

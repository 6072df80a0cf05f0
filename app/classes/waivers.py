"""What a team is told when a waived puzzle opens. Nobody is praised for an answer."""

from app.classes.model import Notice
from app.classes.sharing import standing_as
from app.classes.team_change import SOLVED, TeamChange
from app.play import Playthrough
from app.world import World
from app.world.code_marks import without_marks
from app.world.rules import Row

WAIVED = "waived"  # a kind of Notice


def tell_of_waiver(change: TeamChange, seat_id: int, before: Playthrough, row: Row) -> None:
    """Put a notice in place of the puzzle's words of success. Its cut scene still plays."""
    world, (state, progress) = change.loaded.world, change.playthrough(seat_id)
    member, reply = change.team.member(seat_id), change.loaded.edition.replies.get(progress.reply)
    if reply and not _is_a_clue(world, row, reply.text):
        member = standing_as(member, Playthrough(state, progress._replace(reply="")))
        if reply.cutscene in change.team.summary.cutscenes:
            member = member._replace(missed=(*member.missed, reply.cutscene))
    item = min((state.flags - before.state.flags).intersection(world.items), default="")
    change.team = change.team.with_member(member._replace(notice=Notice(WAIVED, item=item)))
    withdraw_praise(change, seat_id)


def withdraw_success(change: TeamChange, puzzle: str) -> None:
    """Stop telling members that they were right at a puzzle which now counts as waived."""
    world = change.loaded.world
    rows = {reply: row for row in world.rows if row.puzzle == puzzle for reply in row.remarks()}
    for seat_id in [each.id for each in change.team.members]:
        state, progress = change.playthrough(seat_id)
        if row := rows.get(progress.reply):
            if not _is_a_clue(world, row, row.remarks()[progress.reply]):
                untold = Playthrough(state, progress._replace(reply=""))
                member = standing_as(change.team.member(seat_id), untold)
                change.team = change.team.with_member(member)
            withdraw_praise(change, seat_id)


def withdraw_praise(change: TeamChange, seat_id: int) -> None:
    """Do not tell the team that a member solved what the teacher opened."""
    praise = Notice(SOLVED, change.team.member(seat_id).name)
    for mate in change.team.members:
        if mate.notice == praise:
            change.tell(mate.id, Notice())


def _is_a_clue(world: World, row: Row, words: str) -> bool:
    """The team needs any words that hold a code, or that another puzzle depends on."""
    if words == world.translations.gettext("That is right!"):
        return False
    return without_marks(words) != words or any(row.effect.sets & it.clues for it in world.rows)

"""A world that no longer changes, with what is worked out from it once for all of its players."""

from functools import lru_cache

from app.play.allowance import allowance_of
from app.play.marks import taught_digests
from app.play.playthrough import Playthrough
from app.play.replies import replies_of
from app.play.sights import Sights
from app.world import World
from app.world.model import Ending, Puzzle
from app.world.proof import Guide, Hint

NUDGE, NEXT_STEP = 1, 2  # the levels of a hint
CACHED_HINTS = 256


class Edition:
    def __init__(self, world: World, guide: Guide) -> None:
        self.world = world
        self.guide = guide
        self._hint = lru_cache(CACHED_HINTS)(guide.hint)
        self.replies = replies_of(world)
        self.taught = taught_digests(world)
        self.puzzles_by_digest = {digest: name for name, digest in self.taught.items()}
        self.sights = Sights(world)
        self.allowance = allowance_of(world)
        # The time and the counts are kept only in a world that shows them.
        self.keeps_record = bool(world.countdown_minutes) or any(
            isinstance(scene, Ending) and scene.summary for scene in world.scenes.values()
        )

    def deepest_hint(self, scene: str) -> int:
        """Return the level of the fullest hint that a player may have in a scene, or 0 for none."""
        if not self.guide.has_hints or scene in self.world.endings:
            return 0
        return NEXT_STEP if self.world.hints == "full" else NUDGE

    def puzzle(self, playthrough: Playthrough, name: str) -> Puzzle:
        """Return a game's own draw. A random code is only a mark in it, so all games share one."""
        puzzle = self.world.puzzles[name]
        return puzzle if puzzle.random_code else puzzle.drawn(playthrough.progress.seed)

    def hint(self, playthrough: Playthrough) -> Hint:
        state, progress = playthrough
        return self._hint(state, progress.endings, progress.has_won)

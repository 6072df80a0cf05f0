"""How much of a first playing of the hotel is walking through known places.

The player faces every view, reads every clue, and makes the usual mistakes. Between the things in
ROUTE they take the shortest way, by the map where that helps. They never stop to hear a remark that
leads nowhere, which would add to the actions and flatter the figure.

An action is a turn of the game, or a dial or a piece put in its place. Walking through known places
is any click on the map, and any move, door or ride that ends in a view already seen. Putting down a
close-up is counted apart.
"""

import argparse
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import replace

from app.play import Edition, Playthrough
from app.play.shortcuts import GoTo, known_places
from app.play.turns import Act, take_turn
from app.world import State, load_world, world_file
from app.world.chart import closeups_opened_from
from app.world.proof import Guide
from app.world.rules import Row
from app.world.step import apply, offered
from app.world.travel import free_walks, scene_destination

TARGET_PERCENT = 15
WALKING = "walking through known places"
# Each line is a scene, and the hotspots that are chosen there in turn. An item follows a plus.
ROUTE = """
1-2
1-3 leaf coat
1-4 window
2-2 journal
3-2 suitcase
3-3 open
3-4 window
3-1
4-1 drawer
4-1 clock
suitcase catch
4-1 lamp
4-4 window
drawer dials key
1-3 leaf+key out
5-2 card-588 card-589
5-1 card-587
5-4 card-585 card-586
6-3 lift
6-4 basket mend
6-1
6-2 hatch
bells ring lift
7-2 chart
7-3 cellar
7-4 doors
7-1 lodge register
hooks hang lodge
8-1 log
8-1 note
8-1 sampler
8-1 strongbox
8-2
8-3
8-4 signals
8-4 porter
8-2 wind-down brake wind-down
shaft matchbox
8-2 wind-up wind-up
shaft rungs
9-4
9-1 poker pump pump tap pail pump funnel+pail firebox+matches
9-2 lever valve-upper-left valve-upper-right valve-left valve-middle lever valve-lower-middle lever
9-3 stairs stairs+poker
6-2 hatch hatch+poker hatch
10-4 chains lamp
10-1
1-4 window tracing+ticket
8-1 sampler
8-1 strongbox unlock
porter tell
shutters socket+bulb shutter-2 shutter-3 shutter-6
chart
wheel wheel-right wheel-right wheel-right wheel-right
clock start+winder
1-2 books
tides-3
wheel reckon wheel-left
clock start+winder down
"""
# The dials or pieces of each puzzle.
HANDLING = {
    "suitcase": 2,
    "drawer": 3,
    "bells": 4,
    "telegram": 7,
    "hooks": 5,
    "strongbox": 4,
    "porter": 5,
    "reckoning": 4,
}

Step = Row | GoTo


class FirstPlaying:
    """Plays the route through the game's own turns, and counts each kind of action."""

    def __init__(self, uses_map: bool = True) -> None:
        self.world, self.uses_map = load_world(world_file(None)), uses_map
        self.edition = Edition(self.world, Guide(self.world))
        self.playthrough = Playthrough(self.world.start)
        self.seen, self.counts = {self.world.start.scene}, Counter[str]()
        self.on_the_map = closeups_opened_from(self.world)
        self.map_openings = 0
        self.found: set[str] = set()
        self.visits = [self.world.views[self.state.view].location]
        for scene, *choices in map(str.split, ROUTE.strip().splitlines()):
            for step in self._way_to(scene):
                self._take(step)
            for action, _, item in (choice.partition("+") for choice in choices):
                rows = offered(self.world, self.state)
                self._take(next(row for row in rows if (row.action, row.item) == (action, item)))

    @property
    def state(self) -> State:
        return self.playthrough.state

    @property
    def percent_walking(self) -> float:
        return 100 * self.counts[WALKING] / self.counts.total()

    def _take(self, step: Step) -> None:
        before = self.state
        turn = step if isinstance(step, GoTo) else Act(step.right_action())
        self.playthrough, _ = take_turn(self.edition, self.playthrough, turn, now=0)
        puzzle = "" if isinstance(step, GoTo) else step.puzzle
        self.counts[self._kind(before, step)] += HANDLING.get(puzzle, 1)
        self.map_openings += isinstance(step, GoTo)
        self.seen.add(self.state.scene)
        self.found |= self.state.flags
        if (location := self.world.views[self.state.view].location) != self.visits[-1]:
            self.visits.append(location)

    def _kind(self, before: State, step: Step) -> str:
        after = self.state
        if isinstance(step, GoTo):
            return WALKING
        if after.scene == before.scene or step.item or step.answer:
            return "handling things"
        if after.closeup:
            return "looking closer"
        if after.view == before.view:
            return "putting down a close-up"
        return WALKING if after.view in self.seen else "exploring"

    def _way_to(self, scene: str) -> list[Step]:
        queue: deque[tuple[State, list[Step]]] = deque([(self.state, [])])
        reached = {self.state.scene}
        while queue:
            state, way = queue.popleft()
            if state.scene == scene:
                return way
            for step, after in self._steps_from(state):
                if after.scene not in reached:
                    reached.add(after.scene)
                    queue.append((after, [*way, step]))
        raise ValueError(f"No way leads from {self.state.scene} to {scene}.")

    def _steps_from(self, state: State) -> Iterator[tuple[Step, State]]:
        for row in offered(self.world, state):
            if row.go and not (row.answer or row.item or row.game):
                yield row, apply(self.world, state, row)
        if self.uses_map:
            known = known_places(self.edition, self.playthrough)
            closeups = {scene_destination(it) for it in self.seen if it in self.on_the_map}
            for destination, at in free_walks(self.world, state, known).items():
                if destination in known or destination in closeups:
                    yield GoTo(destination), replace(state, view=at.view, closeup=at.closeup)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    playing = FirstPlaying()
    for kind, count in playing.counts.most_common():
        print(f"{count:4} {kind}")
    print(f"{playing.counts.total():4} actions")
    print(f"Walking: {playing.percent_walking:.1f}%. The target is under {TARGET_PERCENT}%.")
    walked, total = (
        it + playing.map_openings for it in (playing.counts[WALKING], playing.counts.total())
    )
    print(f"If opening the map is an action too: {100 * walked / total:.1f}%")
    print(f"Without the map: {FirstPlaying(uses_map=False).percent_walking:.1f}%")


if __name__ == "__main__":
    main()

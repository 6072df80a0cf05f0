"""The plain search: it visits every state, one at a time, through `step` alone."""

from collections import defaultdict

from app.world.step import offered, step


class Oracle:
    def __init__(self, world, start=None):
        self.world = world
        self.states = [start or world.start]
        self.clicks = []
        known = set(self.states)
        for state in self.states:
            for row in offered(world, state):
                after = step(world, state, row.right_action())
                self.clicks.append((state, row, after))
                if after not in known:
                    known.add(after)
                    self.states.append(after)
        self.winning = self.leading_to(world.endings)

    def leading_to(self, endings, allows=lambda state, row: True):
        """Return the states from which one of these can be reached, with no answer guessed."""
        sources = defaultdict(list)
        for state, row, after in self.clicks:
            if allows(state, row) and not is_guess(state, row):
                sources[after].append(state)
        found, pending = set(), [state for state in self.states if state.closeup in endings]
        while pending:
            found.add(state := pending.pop())
            pending += sources.pop(state, ())
        return found

    def scenes(self):
        return {state.scene for state in self.states}

    def fatal_rows(self):
        winning = self.winning
        return {
            row for state, row, after in self.clicks if state in winning and after not in winning
        }


def is_guess(state, row):
    return bool(row.answer) and not row.clues <= state.flags


def play(world, state, way):
    """Take rows that must be on offer, and return the state after them."""
    for row in way:
        assert row in offered(world, state)
        state = step(world, state, row.right_action())
    return state

"""The rules of every world: what is on offer in a state, and where an action leads."""

import unicodedata
from dataclasses import replace

from app.world.model import RESTART, REWARD, Action, Closeup, Effect, Hotspot, State, World


def moves(world: World, state: State) -> dict[str, str]:
    """Return the scene that each move on offer leads to."""
    scene = world.scene(state)
    if isinstance(scene, Closeup):
        return {"back": state.view, **scene.exits}
    return dict(scene.exits)


def hotspots(world: World, state: State) -> dict[str, Hotspot]:
    """Return the hotspots on offer. Of several with one id, that is the first that applies."""
    offered: dict[str, Hotspot] = {}
    for hotspot in world.scene(state).hotspots:
        if hotspot.when.holds(state.flags):
            offered.setdefault(hotspot.id, hotspot)
    return offered


def step(world: World, state: State, action: Action) -> State:
    """Return the next state. An action that is not on offer returns the very same object."""
    if action.name == RESTART:
        return replace(world.start)
    if action.name == REWARD:
        return _claim(world, state, action)
    if scene := moves(world, state).get(action.name):
        return _go(world, State(state.view, state.flags), scene)

    hotspot = hotspots(world, state).get(action.name)
    if hotspot is None or hotspot.game:
        return state
    if hotspot.code and not _opens(action.code, hotspot.code):
        return replace(state, remark=hotspot.effect.wrong)
    state = _apply(hotspot.effect, state)
    return _go(world, state, hotspot.go) if hotspot.go else state


def _opens(guess: str, code: str) -> bool:
    """Ignore letter case, spaces, and punctuation that the code lacks: 9:20 is 920, 35 not 3.5."""
    guess, code = (unicodedata.normalize("NFKC", text).casefold() for text in (guess, code))
    code = "".join(code.split())
    meant = (char for char in guess if char in code or unicodedata.category(char)[0] not in "CPZ")
    return "".join(meant) == code


def _claim(world: World, state: State, action: Action) -> State:
    reward = world.rewards.get(action.game)
    if reward is None or reward.effect.sets <= state.flags:
        return state
    if action.score < reward.score:
        return replace(state, remark=reward.effect.wrong)
    return _apply(reward.effect, state)


def _apply(effect: Effect, state: State) -> State:
    flags = (state.flags - effect.clears) | effect.sets
    return State(state.view, flags, state.closeup, effect.say)


def _go(world: World, state: State, scene: str) -> State:
    if scene in world.views:
        return State(scene, state.flags, "", state.remark)
    return State(state.view, state.flags, scene, state.remark)

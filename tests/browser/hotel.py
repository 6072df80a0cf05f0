"""The steps that win the hotel, for any of the players in example/players.py."""

import tomllib

from playwright.sync_api import expect

from app.world import world_file

MOVES = {"forward": "Go forward", "back": "Step back", "left": "Turn left", "right": "Turn right"}
PUZZLES = tomllib.loads(world_file(None).read_text("utf-8"))["puzzles"]
BRAKE, PUMP = "Pull the brake lever", "Work the pump"
TO_THE_SHAFT = "Go and look into the shaft"
VALVES = [
    "Turn the upper left valve, now top to left",
    "Turn the upper right valve, now top to right",
    "Turn the middle left valve, now top to right",
    "Turn the centre valve, now top to right",
    "Turn the lower middle valve, now top to left",
]


def has_scripts(player):
    return player.options.get("java_script_enabled", True)


def go(player, *steps, to):
    """Press each control, by its label or as a move, and arrive in a scene."""
    for step in steps:
        player.press(MOVES.get(step, step))
    expect(player.page.locator("#room")).to_have_attribute("data-scene", to)
    player.settle()


def travel(player, place, to):
    player.activate(player.page.locator("#map"))
    go(player, place, to=to)


def skip_the_cut_scene(player):
    if has_scripts(player):
        showing = player.page.locator("dialog.showing")
        expect(showing).to_be_visible()
        player.page.keyboard.press("Escape")
        expect(showing).to_be_hidden()


def open_dials(player, digits, button):
    """With scripts, a lock opens as its last dial falls into place."""
    if not has_scripts(player):
        player.set_dials(digits)
        player.press(button)
        return
    player.wait_for_puzzle()
    dials = player.page.get_by_role("spinbutton").all()
    for dial, digit in zip(dials, digits.rstrip("0"), strict=False):
        player.turn_dial(dial, int(digit))


def lay_out(player, places, button):
    """Bring each piece to its place. With scripts, the last move solves the puzzle."""
    if not has_scripts(player):
        player.arrange(places)
        player.press(button)
        return
    player.wait_for_puzzle()
    tiles = player.page.locator(".tile[data-name]")
    now = dict(
        tiles.evaluate_all(
            "all => all.map(it => [it.dataset.name, it.closest('[data-place]')?.dataset.place])"
        )
    )
    for piece, place in places.items():
        if now[piece] != place:
            now |= {other: now[piece] for other in now if now[other] == place} | {piece: place}
            tile = player.page.locator(f'.tile[data-name="{piece}"]')
            player.move_tile(tile, player.page.locator(f'[data-place="{place}"]'))


def places_in(puzzle):
    if pairs := PUZZLES[puzzle].get("pairs"):
        return {piece: place for place, piece in pairs}
    pieces = PUZZLES[puzzle]["answer"]
    return {piece: f"Place {n} of {len(pieces)}" for n, piece in enumerate(pieces, 1)}


def find_the_key(player):
    player.settle()
    go(player, "Walk to the suitcase", "Examine the suitcase", to="suitcase")
    open_dials(player, "920", "Try the catch")
    player.reads("The catches spring up.")
    go(player, "back", "right", "Open the curtains", "right", "right", "forward", to="4-1")
    go(player, "Examine the drawer", to="drawer")
    open_dials(player, "463", "Try the drawer")
    go(player, "Take the key", "back", to="4-1")


def _reach_the_lodge(player):
    go(player, "back", "back", "right", "right", to="1-3")
    player.use("The spare key", on="Try the door")
    go(player, "Step into the corridor", "forward", "Look at the bells", to="bells")
    player.press_sequence(["588", "585", "589", "586"])
    if not has_scripts(player):
        player.press("Ring the calls")
    go(player, to="6-3")
    go(player, "right", "Look in the basket", to="strips")
    lay_out(player, places_in("telegram"), "Piece it together")
    go(player, to="telegram")
    go(player, "back", "left", "Take the lift down", "Look at the key hooks", to="hooks")
    lay_out(player, places_in("hooks"), "Hang up the keys")
    go(player, "Go into the lodge", to="8-1")


def _raise_steam(player):
    go(player, "right", BRAKE, "Wind the lift down", TO_THE_SHAFT, to="shaft")
    go(player, "Reach for the matches", to="8-2")
    go(player, "Wind the lift up", "Wind the lift up", TO_THE_SHAFT, to="shaft")
    go(player, "Climb down into the pit", PUMP, "Open the tap", "Pick up the pail", PUMP, to="9-1")
    player.use("The pail of water", on="Look at the funnel")
    player.use("The porter’s matches", on="Light the boiler")
    go(player, "Take the poker", "right", *VALVES, "Throw the lever", to="9-2")
    skip_the_cut_scene(player)
    go(player, "right", to="9-3")
    player.use("The poker", on="Try the bolt")


def _win_over_the_porter(player):
    travel(player, "The porter’s lodge", to="8-1")
    go(player, "Examine the strongbox", to="strongbox")
    player.type_answer("wren")
    if not has_scripts(player):
        player.press("Turn the handle")
    go(player, to="letter")
    go(player, "back", "Speak to the porter", to="porter")
    lay_out(player, places_in("porter"), "Show him")
    skip_the_cut_scene(player)
    player.reads("“There she is,” he says.")


def _light_the_lamp(player):
    travel(player, "The landing", to="6-2")
    player.use("The poker", on="Try the hatch")
    go(player, "Climb out on to the roof", "Stand behind the lamp", to="shutters")
    player.use("The spare bulb", on="Look at the socket")
    go(player, "Open shutter 2", "Open shutter 3", "Open shutter 6", to="shutters")
    skip_the_cut_scene(player)
    player.reads("she has understood")


def play_hotel(player):
    """Play from the first view, which must be open, to the main ending."""
    find_the_key(player)
    _reach_the_lodge(player)
    _raise_steam(player)
    _win_over_the_porter(player)
    _light_the_lamp(player)
    go(player, "Follow the chains down to Room 587", "right", "Look along the books", to="tides-1")
    go(player, "Go to the ship’s wheel", *["Turn the wheel to the right"] * 3, to="wheel")
    go(player, "See where the light falls", "Go to the clock", to="clock")
    player.use("The clock’s key", on="Start the clock")
    skip_the_cut_scene(player)
    go(player, "Go down to the lobby", to="home")
    skip_the_cut_scene(player)

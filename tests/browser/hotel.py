"""The steps that win the hotel, for any of the players in example/players.py."""

from playwright.sync_api import expect

MOVES = {"forward": "Go forward", "back": "Step back", "left": "Turn left", "right": "Turn right"}
STRIPS = [
    "TO THE PILOT, HARBOUR HOTEL. STEAMER DUE",
    "TONIGHT. WE NEED ELEVEN",
    "FEET OF WATER. OUR FUNNEL STANDS THIRTY",
    "HIGH. LAY YOUR ROOF",
    "LIGHT ON A SAFE CHANNEL. WE TURN FOR",
    "NO SIGNAL BUT “FOLLOW ME”.",
]
KEYS = {"Angler": "585", "Painter": "586", "Pilot": "587", "Conjuror": "588", "Drummer": "589"}
STORY = ["pilot", "steamer", "rocks", "daughter", "twelve"]
BRAKE, PUMP, TAP = "Pull the brake lever", "Work the pump", "Open the tap"
LEAVE_THE_LODGE = "Go out to the lobby"
CELLAR_TO_LANDING = ["right", "Go up to the lobby", "Take the lift up"]
LANDING_TO_CELLAR = ["Take the lift down", "left", "left", "Go down to the boiler room"]


def go(player, *steps, to):
    """Press each control, by its label or as a move, and arrive in a scene."""
    for step in steps:
        player.press(MOVES.get(step, step))
    expect(player.page.locator("#room")).to_have_attribute("data-scene", to)


def places(kind, pieces):
    return {piece: f"{kind} {n} of {len(pieces)}" for n, piece in enumerate(pieces, 1)}


def find_the_key(player):
    player.settle()
    go(player, "forward", "right", "Examine the suitcase", to="suitcase")
    player.set_dials("920")
    player.press("Try the catch")
    player.reads("The catches spring up.")
    go(player, "back", "right", "Open the curtains", "right", "right", "forward", to="4-1")
    go(player, "Examine the drawer", to="drawer")
    player.set_dials("463")
    go(player, "Try the drawer", "Take the key", "back", to="4-1")


def _reach_the_lodge(player):
    go(player, "back", "back", "right", "right", to="1-3")
    player.use("The spare key", on="Try the door")
    go(player, "Step into the corridor", "forward", "Look at the bells", to="bells")
    player.press_sequence(["588", "585", "589", "586"])
    go(player, "Ring the calls", "right", "Look in the basket", to="strips")
    player.arrange(places("Place", STRIPS))
    go(player, "Piece it together", "back", "left", "Take the lift down", to="7-1")
    player.press("Look at the key hooks")
    player.arrange(KEYS)
    go(player, "Hang up the keys", "Go into the lodge", to="8-1")


def _light_the_boiler(player):
    go(player, "right", BRAKE, "Wind the lift down", BRAKE, LEAVE_THE_LODGE, to="7-3")
    go(player, "Reach for the matches", "left", "left", "Go into the lodge", "right", to="8-2")
    go(player, BRAKE, "Wind the lift up", "Wind the lift up", BRAKE, LEAVE_THE_LODGE, to="7-3")
    go(player, "Climb down into the pit", PUMP, PUMP, TAP, PUMP, TAP, TAP, PUMP, to="9-1")
    player.use("The porter’s matches", on="Light the boiler")
    go(player, "Take the poker", "right", "Turn the left valve", to="9-2")
    player.reads("Steam goes to the heating.")
    go(player, "right", "Draw the bolt, and go up", "left", "left", "Go into the lodge", to="8-1")
    go(player, "right", BRAKE, "Wind the lift down", LEAVE_THE_LODGE, "Take the lift up", to="6-1")


def _win_over_the_porter(player):
    go(player, "forward", "forward", "Look at the ship’s wheel", to="wheel")
    go(player, *["Turn the wheel to the right"] * 3, "back", "left", to="1-4")
    go(player, "Look out at the harbour", "Copy the marks", "back", "left", to="1-3")
    go(player, "Go out to the corridor", "forward", "Take the lift down", to="7-1")
    go(player, "Go into the lodge", "Examine the strongbox", to="strongbox")
    player.type_answer("wren")
    go(player, "Turn the handle", "back", "left", "Speak to the porter", to="porter")
    player.arrange(places("Gap", STORY))
    go(player, "Tell him", "back", LEAVE_THE_LODGE, "Go down to the boiler room", to="9-2")


def _light_the_lamp(player):
    go(player, "Turn the middle valve", *CELLAR_TO_LANDING, "right", to="6-2")
    player.use("The poker", on="Climb out on to the roof")
    go(player, "right", *LANDING_TO_CELLAR, "Turn the right valve", *CELLAR_TO_LANDING, to="6-1")
    go(player, "right", "Climb out on to the roof", "Stand behind the lamp", to="shutters")
    player.use("The spare bulb", on="Look at the socket")
    go(player, "Open shutter 2", "Open shutter 3", "Open shutter 6", "back", "Go down", to="6-2")


def play_hotel(player):
    """Play from the first view, which must be open, to the main ending."""
    find_the_key(player)
    _reach_the_lodge(player)
    _light_the_boiler(player)
    _win_over_the_porter(player)
    _light_the_lamp(player)
    go(player, "left", *["forward"] * 4, "Look at the clock", to="clock")
    player.use("The clock’s key", on="Start the clock")
    go(player, "Go down to the lobby", to="home")

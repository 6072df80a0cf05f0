"""The steps that win the example world, for any of the players in players.py."""

from playwright.sync_api import expect

MOONS = ["New moon", "Crescent moon", "Half moon", "Full moon"]
DRAWERS = {
    "moon": {moon: f"Place {number} of 4" for number, moon in enumerate(MOONS, 1)},
    "anchor": {"Front": "Bow", "Back": "Stern", "Left": "Port", "Right": "Starboard"},
    "fish": {
        **dict.fromkeys(["Puffin", "Gull"], "Birds"),
        **dict.fromkeys(["Herring", "Shark"], "Fish"),
        **dict.fromkeys(["Seal", "Whale"], "Mammals"),
    },
    "sun": {"east": "Gap 1 of 3", "west": "Gap 2 of 3", "night": "Gap 3 of 3"},
}


def play_example(player, inspect=lambda: None):
    """Play from the first view, which must be open, to the ending, with one wrong try.

    `inspect` is called at each puzzle, once it is filled in, and in each other kind of scene.
    """

    def go(label, scene):
        player.press(label)
        expect(player.page.locator("#room")).to_have_attribute("data-scene", scene)

    def solve(label, scene):
        inspect()
        go(label, scene)

    player.settle()
    inspect()
    player.unfold("Ada's notebook")
    go("Examine", "letter")
    go("Turn the page", "sketches")
    player.unfold("Describe")
    player.reads("a boat, a gull and a star")
    inspect()
    player.unfold("Describe")
    go("Step back", "kitchen-1")

    go("Look at the tin", "tin")
    player.type_answer("the postman")
    player.press("Open the tin")
    player.reads("The lid stays on.")
    expect(player.page.locator("input[name=code]")).to_have_value("the postman")
    player.type_answer("The Tide!")
    solve("Open the tin", "kitchen-1")

    go("Listen to the radio", "radio")
    player.unfold("Transcript")
    player.reads("low, high, middle, high")
    inspect()
    go("Step back", "kitchen-1")
    go("Turn right", "kitchen-2")
    go("Look at the bells", "bells")
    player.press_sequence(["Low bell", "High bell", "Middle bell", "High bell"])
    solve("Call the cat", "kitchen-2")

    go("Look at the painting", "painting")
    go("Step back", "kitchen-2")
    go("Look at the chest", "chest")
    player.set_dials("245")
    solve("Open the chest", "kitchen-2")
    go("Turn left", "kitchen-1")
    go("Go up", "study-1")

    player.use("A brass key", on="Unlock the cabinet")
    for drawer, puzzle in zip(DRAWERS, ["moons", "words", "animals", "saying"], strict=True):
        go(f"Open the {drawer} drawer", puzzle)
        player.arrange(DRAWERS[drawer])
        solve("Pull the lever", "study-1")

    go("Look through the telescope", "telescope")
    inspect()
    go("Step back", "study-1")
    go("Look at the flags", "flags")
    player.choose("Blue with a white square")
    solve("Wave the flag", "study-1")
    player.use("Matches", on="A candle")
    player.reads("The third match catches.")

    go("Go up", "lamp-1")
    go("Look at the hatch", "hatch")
    player.choose("Rocks")
    player.next_question()
    player.choose("At night", "In fog")
    solve("Open the hatch", "lamp-1")
    player.use("A lit candle", on="Light the wick")
    player.reads("Ada has brought")
    expect(player.page.locator(".summary")).to_contain_text("Wrong tries1")
    inspect()

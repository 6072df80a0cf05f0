"""The steps that win world.toml, for one player or for two teammates, in any of its languages."""

import json
import re
from contextlib import nullcontext

from tests.browser.everything.hands import GAME_FRAME
from tests.browser.puzzles.test_pieces import slides_that_solve

IDLE = "html:not(.resuming) #room:not([data-busy])"
OPEN_PUZZLE = ".puzzle[data-ready]"
PICTURES_ARE_IN = (
    "[...document.querySelectorAll('.frame img')].every((it) => it.complete && it.naturalWidth)"
)
# These have a translation, in world.toml.
ARABIC = {"Night falls.": "يحل الليل.", "Low": "جزر", "Rising": "صاعد", "High": "مد"}
ARABIC |= {"east": "الشرق", "She is in.": "لقد وصلت السفينة."}


class Player:
    """One player. `world` is in their language, and `inspect` is given the name of each sight."""

    def __init__(self, hands, world, inspect=lambda name: None):
        self.hands, self.world, self.inspect = hands, world, inspect
        is_translated = world.translations.tag != world.languages[0].tag
        self.words = ARABIC if is_translated else {}

    def name(self, text):
        """Return a piece's name as the page holds it: translated, or tagged as untranslated."""
        return self.world.untranslated.tagged(self.words.get(text, text))

    def is_at(self, scene):
        self.hands.find(f'{IDLE}[data-scene="{scene}"] .frame:not(.loading)')
        self.hands.until(PICTURES_ARE_IN)

    def press(self, selector):
        self.hands.press(selector)
        self.hands.find(IDLE)

    def do(self, action, scene=None):
        self.press(f'button[name=action][value="{action}"]')
        if scene:
            self.is_at(scene)

    def text(self, selector):
        self.hands.find(selector)
        return self.hands.run(f"document.querySelector({json.dumps(selector)}).textContent")

    def reads(self, words, selector="#reply"):
        words = json.dumps(self.words.get(words, words))
        self.hands.until(f"document.querySelector('{selector}')?.textContent.includes({words})")

    def watches(self, words):
        self.reads(words, ".showing .subtitle")
        self.inspect(words)
        self.hands.press(".showing .skip")
        self.hands.until("!document.querySelector('.showing')")
        self.hands.until("!document.querySelector('.team-cutscene')")
        self.hands.find(IDLE)

    def reloads(self, scene):
        """A cut scene that has played does not play again."""
        self.hands.reload()
        self.is_at(scene)
        self.hands.until("!document.querySelector('.cutscene [data-plays][hidden]')")
        assert not self.hands.run("!!document.querySelector('.showing')")

    def use(self, item, target):
        self.press(f'.item[data-name="{item}"]')
        self.press(f'[data-picks="{item}"]')
        self.hands.find(f'#room[data-held="{item}"]')
        self.press(target)

    def place(self, *names, places=".socket"):
        """Choose each of these pieces, and then the next of the places."""
        for index, name in enumerate(names):
            tile = f'.tile[data-name="{self.name(name)}"]'
            every = f"document.querySelectorAll('{places}')"
            place = f'[data-place="{self.hands.run(f"{every}[{index}].dataset.place")}"]'
            if not self.hands.run(f"!!document.querySelector('{place} {tile}')"):
                self.press(tile)
                self.press(place)

    def drawn(self, name):
        """Return the draw of a puzzle that the page shows, for one that is solved by its looks."""
        kept = self.hands.run("document.querySelector('.puzzle-slot').dataset.keep")
        return self.world.puzzles[name].all_draws[int([*kept.split(), 0][2])]

    def finish(self, name, action="try"):
        """Send the answer, unless the puzzle opens by itself, and see it go."""
        self.inspect(name)
        if not self.world.puzzles[name].opens_itself:
            self.do(action)
        self.hands.until(f"!document.querySelector('.lock [value=\"{action}\"]')")
        self.hands.find(IDLE)


def play_everything(first, second=None):
    """Play from the opening cut scene to the end card, with one wrong try."""
    team = [first, second] if second else [first]
    second = second or first

    def all_watch(words):
        for player in team:
            player.watches(words)

    all_watch("Night falls.")
    first.reloads("hall-1")
    first.inspect("hall")
    _open_the_safe(first)
    _win_the_medal(first)
    first.do("left", "hall-1")
    _solve_the_diary(second)

    first.hands.pull_down("[value=pull]")
    for item in ("lens", "torch"):
        first.do(item)
    first.use("torch", "[data-target=door]")
    first.reads("That gives no light.")
    first.use("torch", ".item[data-name=lens]")
    all_watch("The lens clicks home.")
    second.use("lamp", "[data-target=door]")
    all_watch("The door swings wide.")
    second.reloads("study-1")
    second.hands.until("document.querySelector('.film video')?.textTracks[0].cues?.length")

    second.do("up", "roof-1")
    second.do("light")
    second.reads("There is more to do.")
    second.inspect("roof")
    second.do("down", "study-1")
    _answer_the_study(second)
    second.press("#map")
    second.hands.find(".atlas:modal")
    second.inspect("map")
    second.press(".atlas .place[value=roof]")
    second.is_at("roof-1")
    second.do("light")
    all_watch("The ship turns for home.")
    for player in team:
        player.reloads("dawn")
        player.reads("She is in.", ".story")
        assert player.text(".summary div:last-child dd").strip() == "1"
    first.inspect("ending")


def _open_the_safe(player):
    player.do("wheel")
    code = re.search(r"\d\d", player.text(".frame .lettering text"))[0]
    player.press("#keep")
    player.do("right", "hall-2")
    player.press("label.tool[for=notebook]")
    player.reads(code, ".notebook .entries")
    player.inspect("notebook")
    player.press(".notebook .shut")
    player.hands.type("[role=spinbutton]", code)
    if code == "00":  # The dials start there, and only turning them makes a try.
        player.hands.type("[role=spinbutton]", "10")
        player.hands.type("[role=spinbutton]", code)
    player.finish("safe", "safe")


def _win_the_medal(player):
    hands = player.hands
    hands.press(".hotspot[href*=invaders]")
    hands.find(f"canvas#game, {GAME_FRAME}")
    is_framed = hands.run(f"!!document.querySelector('{GAME_FRAME}')")
    with hands.in_frame() if is_framed else nullcontext():
        hands.find("canvas#game[data-art]")
        hands.press("#play")
        hands.find("canvas#game[data-state=playing]")
        hands.fire_until(".target-met #target-row")
        hands.type("canvas#game", "p")
        hands.press("#room-link")
    hands.find(".item[data-name=medal]")
    player.is_at("hall-2")


def _solve_the_diary(player):
    hands, next_page = player.hands, player.world.scenes["page-1"].next_page_move
    pages = (f"page-{number}" for number in range(2, 13))

    def finish_and_turn(name):
        player.finish(name)
        player.do(next_page, next(pages))
        hands.find(OPEN_PUZZLE)

    player.press(".item[data-name=diary]")
    player.press(".items .choices button")
    player.is_at("page-1")
    for bell in ("Small bell", "Big bell"):
        player.press(f'.pad[data-name="{player.name(bell)}"]')
    finish_and_turn("bells")
    for direction in ("right", "left"):
        player.press(f".pad[data-look={direction}]")
    finish_and_turn("lamps")
    player.press(".part-choice[title*=Ship]")
    finish_and_turn("ship")

    player.press(".choice")
    player.press(".quiz-next")
    hands.type("[data-question=typed] input", "10")
    player.press(".quiz-steps button:last-child")
    hands.type("[data-question=gaps] input", "starboard")
    hands.type("[data-question=gaps] input:last-of-type", "port")
    finish_and_turn("exam")

    player.place("Low", "Rising", "High", places="[data-puzzle] [data-place]")
    finish_and_turn("tides")
    player.place("Cellar", "Attic")
    finish_and_turn("hooks")
    for piece, group in (("Gull", "Birds"), ("Cod", "Fish")):
        player.press(f'.tile[data-name="{player.name(piece)}"]')
        player.press(f'.bin[data-place="{player.name(group)}"]')
    finish_and_turn("baskets")
    player.place("east")
    finish_and_turn("saying")
    player.place("Mast", "Hull")
    finish_and_turn("boat")

    jigsaw = player.drawn("photo")
    player.place(*(jigsaw.descriptions[int(it) - 1] for it in jigsaw.answer.example.split()))
    finish_and_turn("photo")
    for cell in slides_that_solve(player.drawn("tiles")):
        player.press(f".cut-board .socket:nth-of-type({cell + 1})")
    finish_and_turn("tiles")
    for lamp in player.drawn("fuses").answer.example.split():
        player.press(f".lamp:nth-child({lamp}) button")
    player.finish("fuses")
    player.do("back", "hall-1")


def _answer_the_study(player):
    hands, field = player.hands, ".waiting input[name=code]"
    player.do("right", "study-2")
    player.press("[data-opens-puzzle][data-target=riddle]")
    hands.type(field, "map")
    player.do("riddle")
    player.reads("A map has only one key.", ".waiting .help")
    hands.type(field, "piano" if "keys" in player.text(".waiting .puzzle-question") else "clock")
    player.finish("riddle", "riddle")

    player.press("[data-opens-puzzle][data-target=sum]")
    length = int(re.search(r"\d", player.text(".waiting .puzzle-question"))[0])
    hands.type(field, f"{2 * length} m2")
    player.finish("sum", "sum")

    player.press("[data-opens-puzzle][data-target=word]")
    hands.type(field, "ahoy")
    player.do("word")

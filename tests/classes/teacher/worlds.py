"""Small worlds for the teacher's tests."""

from app.play import Edition
from app.world import load_world
from app.world.proof import Guide
from tests.worlds import write_world

HEAD = 'format = 2\nid = "school"\ntitle = "After School"\ngrade = "tries"\nshow_progress = true\n'

# A note explains a box, whose key opens a door. Behind it are two questions and the way out.
SCHOOL = """
[locations.study]
title = "The Study"

[locations.hall]
title = "The Hall"

[views.study-1]
picture = "study.jpg"

[[views.study-1.hotspots]]
id = "note"
label = "Read the note"
go = "note"
set = "read"

[[views.study-1.hotspots]]
id = "box"
label = "Open the box"
go = "box"

[[views.study-1.hotspots]]
id = "door"
label = "Open the door"
use = "key"
once = "unlocked"
go = "hall-1"

[closeups.note]
title = "The note"
picture = "note.jpg"

[closeups.box]
title = "The box"
picture = "box.jpg"

[[closeups.box.hotspots]]
id = "dial"
label = "Try the code"
puzzle = "box"
clues = "read"
gives = "key"

[puzzles.box]
kind = "typed"
answer = "1953"

[items.key]
title = "Brass key"

[views.hall-1]
picture = "hall.jpg"
back = "study-1"

[[views.hall-1.hotspots]]
id = "globe"
label = "Turn the globe"
puzzle = "planet"
once = true

[[views.hall-1.hotspots]]
id = "map"
label = "Lift the map"
puzzle = "capital"
if = "solved:planet"
once = true

[[views.hall-1.hotspots]]
id = "leave"
label = "Go home"
if = "solved:*"
go = "free"

[puzzles.planet]
kind = "typed"
question = "Which planet is the largest?"
answer = "Jupiter"
hints = ["It is a gas giant."]
explanation = "Jupiter outweighs all the others together."

[puzzles.capital]
kind = "choice"
question = "Which are in France?"
options = ["Paris", "Lyon", "Rome", "Oslo"]
answer = ["Paris", "Lyon"]

[endings.free]
title = "Home at last"
picture = "free.jpg"
"""


def school_file(folder):
    return write_world(folder, SCHOOL, HEAD)


def edition_of(file):
    world = load_world(file)
    return Edition(world, Guide(world))


def to_the_hall(pupil):
    pupil.do("note", "back", "box", ("dial", "1953"), "back")
    return pupil.post(action="door", item="key")

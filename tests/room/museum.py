"""A tour with a floor plan, stairs, a close-up and two locked rooms."""

from PIL import Image

from tests.room.workshop import HEAD
from tests.worlds import write_world

MUSEUM = """
plan = "plan.png"

[locations.hall]
title = "Entrance hall"
passages = { 1 = "ships" }
pin = [50, 80]

[locations.ships]
title = "Ships and sailors"
pin = [50, 25]

[locations.office]
title = "The office"
pin = [85, 80]

[locations.vault]
title = "The vault"
pin = [15, 25]

[locations.attic]
title = "The attic"

[views.hall-1]
picture = "hall.jpg"

[[views.hall-1.layers]]
picture = "lamp.jpg"
area = [10, 10, 20, 20]
if = "pass"

[[views.hall-1.hotspots]]
id = "pass"
label = "Ask for a pass"
set = "pass"
say = "Welcome aboard."

[views.hall-2]
picture = "desk.jpg"

[[views.hall-2.hotspots]]
label = "Enter the office"
if = "pass"
go = "office-1"

[views.ships-1]
picture = "ships.jpg"
up = "attic-1"

[[views.ships-1.hotspots]]
id = "compass"
label = "Look at the compass"
area = [40, 40, 60, 60]
go = "compass"

[views.ships-2]
picture = "sailors.jpg"

[[views.ships-2.hotspots]]
label = "Open the vault"
code = "1912"
go = "vault-1"

[views.office-1]
picture = "office.jpg"
back = "hall-2"

[views.vault-1]
picture = "vault.jpg"
back = "ships-2"

[views.attic-1]
picture = "attic.jpg"
down = "ships-1"

[closeups.compass]
picture = "compass.jpg"

[picture_credits."hall.jpg"]
artist = "Ann <Lee>"
copyright = "CC BY 4.0"
"""


def write_museum(folder, body=MUSEUM):
    file = write_world(folder, body, HEAD)
    Image.new("RGB", (600, 400), "ivory").save(folder / "plan.png")
    return file

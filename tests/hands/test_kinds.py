"""Jigsaws, sliders, switches and boards: what the loader makes of them."""

import io
from itertools import combinations, product

import pytest
from PIL import Image

from app.world import WorldError
from app.world.cutting import Cut, outgoing_sheet
from app.world.puzzles.switches import flipped_by

ORDER = 'kind = "order"\nanswer = ["a", "b", "c"]\n'
MATCH = 'kind = "match"\npairs = [["a", "b"], ["c", "d"]]\n'
COLOURS = [(250, 0, 0), (0, 250, 0), (0, 0, 250), (250, 250, 0)]


@pytest.fixture
def puzzle(load):
    def read(keys, name="it"):
        world = load(f'[views.a-1]\npicture = "a.jpg"\n[puzzles.{name}]\n{keys}')
        return world.puzzles[name]

    return read


def sized(kind, columns, rows):
    return f'kind = "{kind}"\npicture = "a.jpg"\ncolumns = {columns}\nrows = {rows}'


def reached_by_sliding(grid):
    start = tuple(grid.cells)
    found, pending = {start}, [start]
    while pending:
        order = pending.pop()
        gap = order.index(start[-1])
        for cell in set(grid.neighbours(gap)) - {None}:
            after = list(order)
            after[gap], after[cell] = order[cell], order[gap]
            if tuple(after) not in found:
                found.add(tuple(after))
                pending.append(tuple(after))
    return found


@pytest.mark.parametrize(("columns", "rows"), [(2, 2), (3, 2), (2, 3)])
def test_sliding_reaches_a_sliders_answer_which_is_not_its_start(puzzle, columns, rows):
    for name in "abcdef":
        slider = puzzle(sized("slider", columns, rows), name)
        codes = (" ".join(str(n + 1) for n in it) for it in reached_by_sliding(slider.grid))
        assert slider.answer.example in codes
        assert not slider.answer.accepts(" ".join(it.token for it in slider.options))


@pytest.mark.parametrize("kind", ["jigsaw", "slider"])
def test_the_edges_that_a_screen_reader_gives_join_up_in_the_answer(puzzle, kind):
    it = puzzle(sized(kind, 8, 8))
    placed = [it.descriptions[int(token) - 1] for token in it.answer.example.split()]
    edges = [[side.split()[-1] for side in each.split(":")[1].split(",")] for each in placed]
    for cell in it.grid.cells:
        for side, other in enumerate(it.grid.neighbours(cell)):
            assert edges[cell][side] == ("0" if other is None else edges[other][side - 2])


@pytest.mark.parametrize(("columns", "rows"), [(3, 1), (1, 5), (2, 2), (2, 3), (3, 3), (5, 2)])
def test_switches_take_exactly_the_presses_that_light_every_lamp(puzzle, columns, rows):
    panel = puzzle(sized("switches", columns, rows))
    cells = panel.grid.cells
    assert panel.dark
    assert panel.answer.accepts(panel.answer.example)
    for presses in (it for size in range(len(cells) + 1) for it in combinations(cells, size)):
        code = "\n".join(str(cell + 1) for cell in presses)
        assert panel.answer.accepts(code) == (flipped_by(panel.grid, presses) == panel.dark)


def test_a_switch_flips_itself_and_does_not_reach_round_an_edge(puzzle):
    assert flipped_by(puzzle('kind = "switches"').grid, [3]) == {0, 3, 4, 6}


def sheet_of(file, colours, cut):
    picture = Image.new("RGB", (2, 2))
    picture.putdata(colours)
    picture.resize((200, 200), Image.Resampling.NEAREST).save(file)
    return Image.open(io.BytesIO(outgoing_sheet(file, cut).read()))


@pytest.mark.parametrize("has_tabs", [True, False])
def test_a_sheet_has_each_piece_in_its_shuffled_cell(tmp_path, has_tabs):
    homes = (2, 0, 3, 1)
    sheet = sheet_of(tmp_path / "a.png", COLOURS, Cut(2, 2, homes, has_tabs))
    for home, (y, x) in zip(homes, product((0.25, 0.75), repeat=2), strict=True):
        pixel = sheet.getpixel((x * sheet.width, y * sheet.height))
        assert pixel == pytest.approx((*COLOURS[home], 255), abs=12)
    assert sheet.getpixel((2, 2))[3] == 0


@pytest.mark.parametrize(("colours", "is_numbered"), [(COLOURS, False), (COLOURS[:1] * 4, True)])
def test_tiles_are_numbered_only_if_two_look_alike(tmp_path, colours, is_numbered):
    sheet = sheet_of(tmp_path / "a.png", colours, Cut(2, 2, (0, 1, 2, 3), has_tabs=False))
    corner = sheet.crop((170, 170, 350, 350))
    assert (corner.getchannel("G").getextrema()[1] > 200) == is_numbered


def test_loose_pieces_get_the_widest_margin(puzzle):
    board = puzzle(MATCH + "areas = [[5, 5, 40, 45], [5, 50, 40, 95]]").board
    assert board.tray == (42, 2, 98, 98)


@pytest.mark.parametrize(
    ("hotspot", "tray"), [([60, 10, 90, 30], (42, 32, 98, 98)), ([45, 5, 95, 95], (42, 2, 98, 98))]
)
def test_loose_pieces_keep_off_a_hotspot_that_leaves_them_room(load, hotspot, tray):
    world = load(
        '[views.a-1]\npicture = "a.jpg"\n'
        f'hotspots = [{{ label = "Try", puzzle = "p" }}, {{ label = "Look", area = {hotspot} }}]\n'
        f"[puzzles.p]\n{MATCH}areas = [[5, 5, 40, 45], [5, 50, 40, 95]]"
    )
    assert world.scenes["a-1"].hotspots[0].puzzle.board.tray == tray


def test_an_order_has_a_tray_only_if_it_is_given_one(puzzle):
    areas = "areas = [[0, 0, 9, 9], [10, 0, 19, 9], [20, 0, 29, 9]]\n"
    assert puzzle(ORDER + areas).board.tray is None
    assert puzzle(ORDER + areas + "tray = [0, 50, 90, 90]").board.tray == (0, 50, 90, 90)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (ORDER + "areas = [[0, 0, 9, 9]]", "has 3 places, and 1 are in the picture"),
        (MATCH + "areas = [[0, 0, 50, 99], [50, 0, 99, 99]]", "no room left"),
        ('kind = "jigsaw"', "There is no picture"),
        (sized("slider", 9, 3), "from 2 to 8"),
        (sized("switches", 2, 1), "too small"),
        ('kind = "switches"\non = "a.jpg"', "needs"),
    ],
)
def test_a_mistake_is_named(puzzle, keys, message):
    with pytest.raises(WorldError, match=message):
        puzzle(keys)

import unicodedata
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from app.world import WorldError, load_world, world_file
from app.world.lines import lines_of_key_paths
from app.world.problems import Problem
from app.world.proof import audit
from tests.worlds import HEAD, VAULT, write_world

VIEW = '[views.a-1]\npicture = "a.jpg"\n'
HOTSPOT = f'{VIEW}[[views.a-1.hotspots]]\nlabel = "Touch"\n'


def refusal(file):
    with pytest.raises(WorldError) as caught:
        load_world(file)
    return str(caught.value).replace(f"{file.parent}/", "")


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n  ").rstrip(),
        lambda text: text.replace("picture", "Picture").replace("[views.", "[VIEWS."),
        lambda text: text.replace('"key"', '" Key "').replace("hall.jpg", "HALL.JPG "),
        lambda text: text.replace('"vault"', '"Vault"').replace('"free"', '"FREE"'),
        lambda text: text.replace('"hall.jpg"', r"'.\hall.jpg'"),
        lambda text: text.replace("[[views.hall-2", "[[Views.Hall-2"),
    ],
    ids=[
        "bom",
        "crlf",
        "cr",
        "spaces",
        "key case",
        "value case",
        "link case",
        "backslash",
        "mixed",
    ],
)
def test_a_file_loads_the_same_however_it_was_saved(tmp_path, resave):
    file = write_world(tmp_path, VAULT)
    clean = load_world(file)
    file.write_bytes(resave(HEAD + VAULT).encode())
    assert vars(load_world(file)) | {"translations": clean.translations} == vars(clean)


def test_hotspots_keep_their_order_however_their_headers_are_spelt(tmp_path):
    rows = [f'[[views.{name}-1.hotspots]]\nlabel = "{n}"\n' for n, name in enumerate("AaAa")]
    world = load_world(write_world(tmp_path, VIEW + "".join(rows)))
    assert [hotspot.label for hotspot in world.views["a-1"].hotspots] == list("0123")


@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_text_that_looks_like_a_header_stays_as_written(tmp_path, quotes):
    body = f"{VIEW}# {quotes}\ntitle = \"'''\"\ntext = {quotes}\n[A Sign]\n{quotes}"
    assert load_world(write_world(tmp_path, body)).views["a-1"].looks[0].text == "[A Sign]"


def test_the_pictures_folder_is_found_whatever_its_letter_case(tmp_path):
    write_world(tmp_path / "shots", VIEW)
    file = tmp_path / "world.toml"
    file.write_text(f'{HEAD}pictures = "Shots"\n{VIEW}')
    assert list(load_world(file).pictures) == ["a.jpg"]


def test_a_picture_is_found_however_its_accents_are_stored(tmp_path):
    file = write_world(tmp_path, '[views.a-1]\npicture = "le café.jpg"')
    Image.new("RGB", (4, 3)).save(tmp_path / unicodedata.normalize("NFD", "le café.jpg"))
    assert [picture.width for picture in load_world(file).pictures.values()] == [4]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    file = write_world(tmp_path, VIEW)
    file.write_text(HEAD.replace("Test", "Café") + VIEW, encoding=encoding)
    assert "not UTF-8 text.\n    Save it again as UTF-8." in refusal(file)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("intro = “Hello”\n" + VIEW, 4, "straight quotes"),
        ("games = False\n" + VIEW, 4, "lower case"),
        ('intro = "open\n' + VIEW, 4, "three quotes"),
        ('games = "no"\n' + VIEW, 4, "true or false"),
        ('start = "a-2"\n' + VIEW, 4, 'no view "a-2"'),
        ('ambience = "jazz"\n' + VIEW, 4, "indoors, sea"),
        ('intro = "Say "hi"."\n' + VIEW, 4, 'inside text as \\"'),
        ('intro = "Hello".\n' + VIEW, 4, "what follows the value"),
        ('intro\u00a0= "Hello"\n' + VIEW, 4, "invisible character"),
        ("{\\rtf1\\ansi\n" + VIEW, 4, "as plain text"),
        ("```toml\n" + VIEW, 4, "Remove the line"),
        (VIEW + "[locations.a]\npassages = { 1 = 'a', }", 7, "TOML 1.1"),
        (VIEW + "[locations.a]\npassages = {\n1 = 'a' }", 7, "on one line"),
        pytest.param(VIEW + "text = " + "1" * 5000, 6, "thousands of digits", id="long number"),
        pytest.param(VIEW + "text = 0x" + "f" * 5000, 6, "must be text", id="long hexadecimal"),
        pytest.param(VIEW + ".".join("x" * 2000) + " = 1", 6, "is unknown", id="long key"),
        (VIEW + VIEW, 6, "further up already"),
        (VIEW + "games = false", 6, "above the first [header]"),
        (VIEW + 'txet = "x"', 6, 'Did you mean "text"?'),
        (VIEW + "text = 1.5", 6, "must be text"),
        (VIEW + 'text = "x"\nTEXT = "y"', 6, "written twice"),
        (VIEW + 'forward = "b-1"', 6, 'no view, close-up or ending "b-1"'),
        (VIEW + "[views.a-2]", 6, "There is no picture."),
        (VIEW + '[views.a-2]\npicture = "../a.jpg"', 7, "There is no picture"),
        (VIEW + '[views.a-2]\npicture = "./world.toml"', 7, "not a picture"),
        (VIEW + '[views.attic]\npicture = "a.jpg"', 6, 'Call it "attic-1"'),
        (VIEW + '[closeups.a-1]\npicture = "a.jpg"', 6, "a name of its own"),
        (VIEW + '[views.a-1.hotspots]\nlabel = "x"', 6, "double [[brackets]]"),
        (VIEW + "[locations.b]", 6, "No view stands"),
        (VIEW + "[locations.a]\nheadings = 0", 7, "whole number from 1"),
        (VIEW + '[locations.a]\nheadings = "6"', 7, "without quotes: headings = 6"),
        (VIEW.replace("a-1", "a-5") + "[locations.a]\nheadings = 4", 7, "Write: headings = 5"),
        (VIEW + '[[views.aa-1.hotspots]]\nlabel = "x"', 6, 'Did you mean "a-1"?'),
        (VIEW + '[views.a-2]\npicture = "./shots/a.jpg"', 7, 'Did you mean "a.jpg"?'),
        ('pictures = "shots"\n' + VIEW + VIEW.replace("a-1", "a-2"), 4, 'no folder "shots"'),
        ("games = no\n" + VIEW, 4, "true or false"),
        (HOTSPOT + "code = 0451", 8, "quotes round a number"),
        (HOTSPOT + "code = 3.5", 8, "Put it in quotes"),
        (HOTSPOT + 'if = "key, note"', 8, '["one", "another"]'),
        (HOTSPOT + 'area = [1, 2, 3, 4\nsay = "x"', 9, "here or further up"),
        (VIEW + "[locations.a]\nmap = [1]", 7, "two whole numbers"),
        (VIEW + '[locations.a]\npassages = { 5 = "a" }', 7, "from 1 to 4"),
        (VIEW + '[locations.a]\npassages = { 1 = "b" }', 7, 'no location "b"'),
        (VIEW + '[rewards.pong]\nset = "x"', 6, 'no game "pong"'),
        (HOTSPOT + "area = [10, 10, 320, 200]", 8, "off the picture"),
        (HOTSPOT + "area = [[-1, 0], [5, 5], [0, nan]]", 8, "off the picture"),
        (HOTSPOT + "area = [50, 50, 10, 10]", 8, "not an area"),
        (HOTSPOT + "area = [10, 10, 10, 50]", 8, "no width"),
        (HOTSPOT + 'id = "left"', 8, "built-in action"),
        (HOTSPOT + 'code = " "', 8, "code is empty"),
        (HOTSPOT + "if = [1]", 8, "must name flags"),
        (HOTSPOT + 'game = "defend"\nset = "x"', 8, "[rewards.defend]"),
        ("games = false\n" + HOTSPOT + 'game = "defend"', 9, "has no games"),
        (HOTSPOT + 'say = """\n[views.b-1]\n"""\n[[views.a-1.hotspots]]', 11, "no label"),
    ],
)
def test_a_problem_is_given_its_line_and_a_suggestion(tmp_path, body, line, words):
    heading, suggestion = refusal(write_world(tmp_path, body)).split("\n")
    assert heading.startswith(f"world.toml:{line}: ")
    assert words in heading + suggestion
    assert suggestion.strip()


@pytest.mark.parametrize(
    ("head", "words"),
    [
        (HEAD.replace("1", "3"), "formats up to 2, not 3"),
        (HEAD.replace("1", "1.0"), "write: format = 2"),
        (HEAD.replace("format = 1", ""), "There is no format"),
        (HEAD.replace('"test"', '"my world;"'), "cannot be an id"),
        (HEAD.replace('"Test"', '" "'), "There is no title"),
    ],
)
def test_the_head_of_the_file_is_checked(tmp_path, head, words):
    assert words in refusal(write_world(tmp_path, VIEW, head))


def test_two_passages_cannot_share_a_way(tmp_path):
    views = "".join(VIEW.replace("a-1", f"{name}-1") for name in "abc")
    body = views + '[locations.a]\npassages = {1 = "c"}\n[locations.b]\npassages = {1 = "c"}'
    assert "Another passage" in refusal(write_world(tmp_path, body))


def test_a_folder_without_a_world_says_what_to_do(tmp_path):
    assert "room587 new" in refusal(world_file(tmp_path))


@pytest.mark.parametrize("name", ["World.toml", "world.toml.txt"])
def test_a_file_saved_under_nearly_the_right_name_is_pointed_out(tmp_path, name):
    write_world(tmp_path, VIEW).rename(tmp_path / name)
    assert f"Rename {name} to world.toml" in refusal(world_file(tmp_path))


def test_brackets_nested_past_reason_are_a_problem(tmp_path):
    assert "nested far too deeply" in refusal(
        write_world(tmp_path, f"a = {'[' * 2000}{']' * 2000}")
    )


def test_a_report_spells_out_control_characters():
    problem = Problem(("a\x9b",), "Choose “\x1b[2J”.", "Ring \a.", line=3)
    assert problem.written(Path("w")) == (
        'w:3: "a\\u009b": Choose “\\u001b[2J”.\n    Ring \\u0007.'
    )


def test_a_line_is_found_below_a_long_array_and_in_a_table_inside_a_list():
    rows = "".join(f'  {{ label = "[{n}" }}, # ]\n' for n in range(1000))
    lines = lines_of_key_paths(f"a = [\n{rows}]\nb = 1\n[[c]]\n[[c]]\n[c.d]\ne = 1")
    assert (lines["b",], lines["c", 1, "d", "e"]) == (1003, 1007)


def test_past_a_limit_the_answer_is_the_limit(tmp_path):
    file = write_world(tmp_path, "".join(f"[views.p{n}-1]\n" for n in range(10_001)))
    assert refusal(file).count("\n") == 1
    assert "10,001 views, and the limit is 10,000" in refusal(file)
    file.write_text("#" * (8 * 2**20 + 1))
    assert "over the limit of 8 MiB" in refusal(file)


VALUES = ["1", "-1", "1.5", "nan", "true", "false", '""', '"x"', "[]", "[1]", "[[]]", "{}", "[{}]"]
LINES = (HEAD + VAULT).splitlines()


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(LINES) - 1), st.sampled_from([None, *VALUES]))
def test_no_slip_in_a_file_crashes_the_checker(tmp_path, index, value):
    if not (file := tmp_path / "world.toml").exists():
        write_world(tmp_path, VAULT)
    key = LINES[index].partition("=")[0].strip("[] ")
    slip = "" if value is None else f"{key} = {value}"
    file.write_text("\n".join([*LINES[:index], slip, *LINES[index + 1 :]]))
    found = audit(file)
    assert found.problems or found.world.start.view in found.world.views


def test_a_line_of_a_list_is_not_taken_for_a_header(tmp_path):
    pairs = (
        '[puzzles.p]\nkind = "match"\npairs = [\n  ["France", "Paris"],\n  ["Italy", "Rome"],\n]'
    )
    file = write_world(tmp_path, VAULT + pairs, HEAD.replace("format = 1", "format = 2"))
    assert load_world(file).puzzles["p"].answer.description == "France: Paris; Italy: Rome"


def test_an_empty_catalogue_is_reported_and_the_world_loads(tmp_path):
    file = write_world(tmp_path, VIEW, f'{HEAD.replace("= 1", "= 2")}catalogue = "cy.po"\n')
    (tmp_path / "cy.po").touch()
    found = audit(file)
    assert found.is_playable
    assert ['"cy.po" is empty.' in each for each in found.problems] == [True]

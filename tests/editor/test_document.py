"""Seeded edits of files in many styles: the text must say what the data does, and no more moves."""

import codecs
import random
import re
from pathlib import Path

import pytest

from app.editor.text.data import folded, value_at
from app.editor.text.document import Document
from app.editor.text.merging import merged, reverted
from app.world.problems import Problems
from app.world.reading.source import parse

AWKWARD = '''\
# own-line 1
format = 2   # trailing 1
Title='A # that is no comment'
look.theme = "dark"

# own-line 2
[ Views . "Hall-1" ]  # trailing 2
picture = "a.jpg"
text = """
[not.a.header]
# nor a comment\\
"""
# own-line 3

  [[views.hall-1.Hotspots]]
  label = "One"
  area = [
    [1, 2],  # own-line 4
    # own-line 5
    [3, 4], [5, 6]
  ]
  add = { coins = 1, "the wheel" = -1 }
# own-line 6
[[VIEWS.hall-1.hotspots]]
label = "Two"
[views.hall-1.hotspots.add]
coins = 2

[items]
key = { title = "Key", combinations = [{ with = "lens" }, { with = "lamp", add.coins = 1 }] }
lens.title = "Lens"
lens.text = 'Round'

[views.hall-2]
picture = "b.jpg"

[puzzles.sort]
groups = [
  { title = "Birds", options = ["Owl", "Gull"] },
  { title = "Fish", options = ["Cod"] },
]

[phrases]
Hint = "Ask"
hint = "ask"
# own-line 7
'''
TEXTS = ["", "plain", 'a "b" \\n', "two\nlines\n", '"""', "tab\t\x7f\x00", "é 港 # [x] = {", "a\rb"]


def document_of(content):
    return Document(content, data_of(content))


def data_of(content):
    problems = Problems(Path())
    data = parse(content, problems)
    assert data is not None, (problems.found, content.decode())
    return folded(data)


def without_empty(value):
    """A table or a list of tables with nothing in it may or may not leave a trace in the text."""
    if isinstance(value, dict):
        pairs = ((key, without_empty(each)) for key, each in value.items())
        return {key: each for key, each in pairs if each not in ({}, [])}
    return [without_empty(each) for each in value] if isinstance(value, list) else value


def key_paths(value, key_path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for part, each in parts:
        yield (*key_path, part), each
        if isinstance(each, dict | list):
            yield from key_paths(each, (*key_path, part))


def edit_at_random(document, dice):
    key_path, value = dice.choice([*key_paths(document.data)])
    plain = dice.choice([*TEXTS, 7, -2.5, True, ["a", "b"], [[1, 2], [3, 4]]])
    is_tables = isinstance(value, list) and value and all(isinstance(it, dict) for it in value)
    if dice.random() < 0.2:
        document.remove(key_path)
    elif is_tables and len(value) > 1 and dice.random() < 0.5:
        document.swap_with_next(key_path, dice.randrange(len(value) - 1))
    elif is_tables:
        document.append(key_path, {"label": plain})
    elif isinstance(value, list):
        document.set(key_path, dice.choice([[*value, 1], [1, *value], value[1:], value[::-1]]))
    elif not isinstance(value, dict):
        document.set(key_path, plain)
    elif len(key_path) == 1 and value and dice.random() < 0.5:
        document.rename(
            key_path, dict(zip(value, [*list(value)[1:], f"{dice.random()} é"], strict=True))
        )
    elif key_path in (("views",), ("items",)):
        document.set((*key_path, f"new {dice.random()}"), {"text": plain, "hotspots": [{"a": 1}]})
    else:
        document.set((*key_path, dice.choice(["say", "a key"])), plain)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_edits_leave_text_that_means_what_was_asked(mark, line_end):
    for seed in range(60):
        dice = random.Random(f"{seed} {mark} {line_end}")
        source = AWKWARD.replace("\n", line_end)
        original = mark + (source if seed % 2 else source.rstrip()).encode()
        document = document_of(original)
        assert document.content() == original
        history, content = [], original
        for _ in range(6):
            edit_at_random(document, dice)
            history.append((content, content := document.content()))
            assert without_empty(data_of(content)) == without_empty(document.data), seed
            assert content.startswith(codecs.BOM_UTF8) == bool(mark)
            assert set(re.findall(r"\r\n|\r|\n", content.decode())) == {line_end}
            assert all(f"# own-line {n}".encode() in content for n in (1, 2, 3, 5, 6, 7))
        for each in reversed(history):
            content = reverted(*each, content)
        assert content == original


def test_changing_any_one_value_changes_one_line_and_keeps_every_comment():
    old = AWKWARD.splitlines()
    for key_path, value in key_paths(data_of(AWKWARD.encode())):
        if not isinstance(value, dict | list) and "\n" not in str(value):
            document = document_of(AWKWARD.encode())
            document.set(key_path, "changed")
            new = document.content().decode().splitlines()
            assert sum(a != b for a, b in zip(old, new, strict=True)) == 1, key_path
            assert "\n".join(new).count("#") >= AWKWARD.count("#") - (key_path == ("title",))
            assert value_at(data_of(document.content()), key_path) == "changed"


def edited(source, change):
    document = document_of(source.encode())
    change(document)
    return document.content().decode()


def test_a_new_hotspot_goes_above_the_comment_of_the_next_section():
    source = "[views.a-1]\nx = 1\n# about x\n\n# The study\n[views.b-1]\nx = 2\n"
    added = '\n[[views.a-1.hotspots]]\nlabel = "New"\n'
    text = edited(source, lambda it: it.append(("views", "a-1", "hotspots"), {"label": "New"}))
    assert text == source.replace("# about x\n", f"# about x\n{added}")
    assert edited(text, lambda it: it.remove(("views", "a-1", "hotspots", 0))) == source


def test_an_emptied_key_leaves_its_comment():
    assert edited("a = 1  # why\nb = 2\n", lambda it: it.remove(("a",))) == "# why\nb = 2\n"


def test_a_list_keeps_its_layout_and_comments():
    source = 'a = [\n  "x",  # first\n  "y",  # second\n]\n'
    assert edited(source, lambda it: it.append(("a",), "z")) == source.replace("]", '  "z",\n]')
    assert edited(source, lambda it: it.remove(("a", 0))) == source.replace('"x",  ', "")


def test_mixed_line_ends_stay_as_they_are():
    assert (
        edited("a = 1\r\nb = 2\nc = 3\r", lambda it: it.set(("a",), 5)) == "a = 5\r\nb = 2\nc = 3\r"
    )


def test_undo_keeps_a_later_change_to_other_lines_and_refuses_one_to_its_own():
    made = b"a = 1\nb = 1\n", b"a = 2\nb = 1\n"
    assert reverted(*made, b"a = 2\nb = 7\n") == b"a = 1\nb = 7\n"
    assert reverted(*made, b"a = 3\nb = 1\n") is None
    added_table = b"a = 1\n", b"a = 1\n[t]\n"
    assert reverted(*added_table, b"a = 1\n[t]\nb = 1\n") is None


def hotspots(*labels, saying=""):
    says = {saying: 'say = "Hello"\n'}
    tables = (f'\n[[h]]\nlabel = "{it}"\nonce = true\n{says.get(it, "")}' for it in labels)
    return f"format = 2\n{''.join(tables)}".encode()


@pytest.mark.parametrize("deleted", "ABC")
@pytest.mark.parametrize("saying", "ABC")
def test_a_merged_key_stays_in_its_own_table_or_is_refused(saying, deleted):
    left = "ABC".replace(deleted, "")
    base, changes = hotspots(*"ABC"), (hotspots(*"ABC", saying=saying), hotspots(*left))
    results = {merged(base, *changes), merged(base, *reversed(changes))}
    if saying == deleted:
        assert results == {None}
    elif "ABC".index(saying) + 1 == "ABC".index(deleted):
        assert results <= {None, hotspots(*left, saying=saying)}
    else:
        assert results == {hotspots(*left, saying=saying)}


def test_undo_works_after_a_text_editor_has_changed_the_line_ends():
    saved = codecs.BOM_UTF8 + b"a = 2\r\nb = 1\r\n# mine\r\n"
    assert reverted(b"a = 1\nb = 1\n", b"a = 2\nb = 1\n", saved) == saved.replace(b"2", b"1")


def test_a_list_that_is_written_anew_leaves_its_comments_above_it():
    source = 'if = [\n  # why\n  "key",\n  "lamp",  # dark\n]\n'
    assert edited(source, lambda it: it.set(("if",), "key")) == '# why\n# dark\nif = "key"\n'


def test_a_table_that_is_moved_takes_the_comment_under_its_last_key():
    one, two = "[[h]]\na = 1\n# a = 5\n", "[[h]]\nb = 2\n"
    assert edited(f"{one}\n{two}", lambda it: it.swap_with_next(("h",), 0)) == f"{two}\n{one}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "[ # all\n  # why\n  {a=1},  # one\n  {b=2}\n]",
            "[ # all\n  {b=2},\n  # why\n  {a=1}  # one\n]",
        ),
        ("[{a=1}, {b=2}] # both", "[{b=2}, {a=1}] # both"),
    ],
)
def test_an_inline_table_that_is_moved_takes_the_comments_on_its_own_lines(before, after):
    assert edited(f"h = {before}\n", lambda it: it.swap_with_next(("h",), 0)) == f"h = {after}\n"

"""Loading a setting, and what its author is told about a mistake."""

import re

import pytest

from app.questions import setting_schema as schema
from app.questions.setting import SettingError, list_settings, load_setting
from app.world.proof import walkthrough
from app.world.step import apply
from tests.questions.games import ROOMS, world_of, write_setting
from tests.support import ROOT


@pytest.fixture
def folder(tmp_path):
    return write_setting(tmp_path / "mill")


def translate(folder, tag, text, wording):
    (folder / "po").mkdir(exist_ok=True)
    (folder / "po" / f"{tag}.po").write_text(f'msgid "{text}"\nmsgstr "{wording}"\n', "utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('summary = "Get out of the mill."', "", "There is no summary"),
        ('view = "hall-1"', 'view = "hal-1"', r'toml:\d+: rooms\[2\].*\n.*Did you mean "hall-1"'),
        ('view = "hall-1"', 'view = "attic-1"', "This is in another room"),
        ('"open.png"', '"opne.png"', 'There is no picture "opne.png"'),
        ("opened =", "opend =", 'Did you mean "opened"'),
        ('key = "hall-tool2"', "", "4 containers, 1 of them with a key"),
        ('key = "hall-tool2"', 'key_used = { picture = "open.png" }', "container has no key"),
        ('key = "hall-tool2"', 'key = "hall-key"', 'The item "hall-key" is used twice'),
        ('go = "hall-1"', 'go = "attic-1"', "This is not in the next room"),
        ('"sun", "moon", "star"', '"sun"', "There are 2 pieces"),
        ('"sun",', '"son",', 'There is no item "son"'),
        ("{digit}", "4", "items.sun.text: This piece of the lock does not show its digit"),
        ("[lock]", "[lokc]", "lokc"),
        ("[lock]", "[lock", "This is not valid TOML"),
        ("format = 2", 'format = 2\npictures = "../mill/.."', "There is no picture"),
    ],
)
def test_a_mistake_is_named(folder, old, new, message):
    file = folder / "setting.toml"
    file.write_text(file.read_text().replace(old, new, 1))
    with pytest.raises(SettingError, match=message):
        load_setting(folder)


def test_two_rooms_are_too_few(tmp_path):
    with pytest.raises(SettingError, match="needs 3 rooms or more"):
        load_setting(write_setting(tmp_path / "hut", ROOMS[:2]))


def test_an_unknown_name_gets_the_list_of_settings():
    with pytest.raises(SettingError, match=r'no setting "hotle". Choose one of .*hotel'):
        load_setting("hotle")


def test_a_regional_language_finds_its_words_and_the_rest_stay_as_written(folder):
    translate(folder, "pt", "The Mill", "O Moinho")
    setting = load_setting(folder, "pt-BR")
    assert (setting.title, setting.summary) == ("O Moinho", "Get out of the mill.")
    assert "Open box 1" in setting.untranslated
    assert "The Mill" not in setting.untranslated
    assert load_setting(folder, "en-GB").untranslated == ()


def test_a_translation_must_keep_the_digit(folder):
    translate(folder, "de", "It bears a {digit}.", "Darauf steht eine {Ziffer}.")
    with pytest.raises(SettingError, match=r"In de.po, .* lacks \{digit\}"):
        load_setting(folder, "de")


def test_the_shipped_settings_are_listed_with_a_cover_in_a_language():
    hotel = next(each for each in list_settings("de") if each.name == "hotel")
    assert hotel.title == "Die letzte Fähre"
    assert hotel.cover.is_file()


def test_a_lock_is_drawn_undone_from_its_key_until_its_thing_opens(tmp_path):
    world = world_of(tmp_path, load_setting("tomb"), 24)
    state, looks = world.start, []
    for click in walkthrough(world):
        state = apply(world, state, click.row)
        shown = [it.picture.name for it in world.scenes["camp-3"].layers if it.when.holds(state)]
        look = ("key-used" in state.flags, [name for name in shown if "trunk" in name])
        looks += [] if look in looks else [look]
    assert looks == [
        (False, []),
        (True, ["layers/trunk-unlocked.webp"]),
        (True, ["layers/trunk-open.webp"]),
    ]


def test_the_page_on_settings_names_every_key():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/own-setting.md").read_text("utf-8")))
    tables = (schema.ContainerTable, schema.DoorTable, schema.LockTable, schema.RoomTable)
    assert {key for table in (*tables, schema.SettingTable) for key in table.keys} <= named

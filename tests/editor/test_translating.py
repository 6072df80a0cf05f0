"""Translating a world in the editor, and through a translator's .po file."""

import base64
import io
import re

import polib
import pytest
from babel.messages.pofile import read_po, write_po

from tests.language.museum import ENGLISH, FRENCH, write_museum

FR = ["languages", "fr"]
BARN = "Built in 1853, of oak."


@pytest.fixture
def file(tmp_path):
    return write_museum(tmp_path / "world", ENGLISH + FRENCH)


def french(tab):
    return tab.world.translated["fr"]


def barn_text(world):
    return world.scenes["barn-1"].looks[0].text


def downloaded(tab):
    return tab.client.get("/edit/languages/fr.po").text


def take(tab, content, at=FR, status=200):
    content = content.encode() if isinstance(content, str) else content
    return tab.send("translations", at, base64.b64encode(content).decode(), status=status)


def test_a_language_is_added_filled_in_counted_and_removed(tab):
    original = tab.file.read_text()
    assert "Welsh" in tab.client.get("/edit/dialog/language?find=wel").text
    assert "French" not in tab.client.get("/edit/dialog/language").text
    tab.send("add-language", ["languages"], "pt_br")
    assert "0 of 21 translated" in tab.page
    at = ["languages", "pt-br"]
    tab.send("set", [*at, "texts", "The hall"], 'O "salão"')
    tab.send("set", [*at, "puzzles", "fodder", "Hay"], "Feno")
    tab.send("set", [*at, "files", "hall.wav"], "hall-fr.wav")
    tab.send("set", [*at, "texts", "cow"], "vaca")
    assert "4 of 21 translated" in tab.open(*at)
    assert tab.world.translated["pt-BR"].scenes["hall-1"].title == 'O "salão"'
    assert '[languages.pt-br.puzzles.fodder]\nHay = "Feno"\n' in tab.file.read_text()
    assert "Portuguese (Brazil) lacks 17" in tab.client.get("/edit/dialog/share").text

    tab.send("delete", at)
    assert tab.file.read_text() == original
    tab.send("undo")
    assert "pt-BR" in tab.world.translated
    assert "removed" in tab.send("set", ["languages", "de", "texts", "a"], "b", status=422)["error"]


@pytest.mark.parametrize("tag", ["en", "FR", "français", ""])
def test_a_language_that_cannot_be_added_is_refused(tab, tag):
    assert tab.send("add-language", ["languages"], tag, status=422)["error"]


def test_a_reworded_text_keeps_its_translation_until_that_is_confirmed(tab):
    reworded = "Built in 1853, of elm."
    tab.send("set", ["views", "barn-1", "text"], reworded)
    assert barn_text(french(tab)) == reworded
    assert tab.problems == [f'Nothing says "{BARN}" any more, so its translation is not shown.']
    page = tab.open(*FR, "texts")
    assert re.search("(?s)data-wanted.*?Built in 1853, of elm.*?Bâtie en 1853.*?Use that", page)
    entry = polib.pofile(downloaded(tab)).find(reworded)
    assert (entry.fuzzy, entry.previous_msgid) == (True, BARN)

    tab.send("keep-translation", [*FR, "texts", reworded], BARN)
    assert (barn_text(french(tab)), tab.problems) == ("Bâtie en 1853, en chêne.", [])
    tab.send("undo")
    tab.send("undo")
    assert (barn_text(french(tab)), tab.problems) == ("Bâtie en 1853, en chêne.", [])


def test_a_replaced_recordings_translation_is_offered_to_no_other(tab):
    tab.send("set", ["views", "hall-1", "audio"], "")
    tab.send("set", ["views", "barn-1", "audio"], "hall-fr.wav")
    page = tab.open(*FR)
    assert "Use that again" not in page
    assert 'Nothing uses "hall.wav" any more, so its translation is not used.' in tab.problems
    assert "hall.wav" in page.partition("No longer shown")[2]


def test_translations_follow_a_move_and_go_with_a_deletion(tab):
    tab.send("move-view", ["views", "barn-1"], {"to": "hall", "before": ""})
    assert french(tab).scenes["hall-2"].looks[0].text == "Bâtie en 1853, en chêne."
    assert "La grange" in tab.open(*FR).partition("No longer shown")[2]
    tab.send("set", [*FR, "texts", "The barn"])
    tab.send("delete", ["closeups", "plough"], True)
    assert french(tab).scenes["hall-1"].looks[0].text == "Voici une vache. Voir la charrue."
    assert "Regarder de près" not in tab.file.read_text()
    assert not tab.problems


def test_a_translation_that_is_held_back_says_why_beside_itself(tab):
    tab.send("set", [*FR, "puzzles", "fodder", "Ice"], "Du foin")
    page = tab.open(*FR, "puzzles", "fodder")
    assert re.search("(?s)data-wanted.*?aria-invalid.*?does not work in translation", page)
    assert "14 of 21 translated" in page


def test_the_games_own_phrases_are_offered_for_a_language_that_lacks_them(tab):
    assert "Download them to translate" not in tab.open(*FR)
    tab.send("add-language", ("languages",), "cy")
    assert 'href="/edit/phrases/cy.po"' in tab.open("languages", "cy")
    assert "msgstr[5]" in tab.client.get("/edit/phrases/cy.po").text
    assert tab.client.get("/edit/phrases/no tag.po").status_code == 404


def as_babel_saves(text):
    write_po(saved := io.BytesIO(), read_po(io.StringIO(text)), width=30)
    return saved.getvalue()


SAVED = {
    "as it is": str.encode,
    "wrapped": as_babel_saves,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.replace("UTF-8", "CP1252").encode("cp1252"),
    "curly quotes": lambda text: text.replace('"Des glaçons"', "“Des glaçons”").encode(),
    "no header": lambda text: text.partition("\n\n")[2].encode(),
    "a regional tag": lambda text: text.replace("Language: fr", "Language: fr_CA").encode(),
}


@pytest.mark.parametrize("tool", SAVED)
def test_a_file_comes_back_as_a_translators_tool_saves_it(tab, tool):
    verse = 'Two "horses"\npulled it.\n\nC:\\barn'
    tab.send("set", ["closeups", "plough", "text"], verse)
    catalogue = polib.pofile(downloaded(tab))
    assert "Every" not in catalogue.find("The hall").comment
    assert "with | between" in catalogue.find("cow").comment
    catalogue.find(verse).msgstr = wording = 'Deux « chevaux »\nl’ont "tirée".\n\nC:\\grange'
    catalogue.find("Ice", msgctxt="puzzle fodder").msgstr = "Des glaçons"
    catalogue.find("The hall").msgstr = ""
    catalogue.find("The plough").msgstr, catalogue.find("The plough").flags = "Soc ?", ["fuzzy"]

    notice = take(tab, SAVED[tool](str(catalogue)))["notice"]
    assert notice == (
        "Took 2 new or changed translations. The file replaced your “De la glace”."
        " Left out 1 marked as needing work."
    )
    scenes = french(tab).scenes
    assert (scenes["plough"].title, scenes["plough"].looks[0].text) == ("The plough", wording)
    assert scenes["hall-1"].title == "Le hall"
    assert "Des glaçons" in french(tab).puzzles["fodder"].answer.option_texts.values()


def test_work_on_a_text_that_has_changed_meanwhile_is_kept(tab):
    sent = downloaded(tab).replace('horses."\nmsgstr ""', 'horses."\nmsgstr "Deux chevaux."')
    tab.send("set", ["closeups", "plough", "text"], "It took three horses.")
    assert "The originals of 1 have changed" in take(tab, sent)["notice"]
    assert "Deux chevaux." in tab.open(*FR).partition("Its translation was")[2]


def test_a_soft_line_break_survives_the_journey(tab):
    tab.send("set", ["closeups", "plough", "text"], "Oak.\u20281820.")
    sent = re.sub(r'(1820\."\nmsgstr) ".*"', '\\1 "Chêne.\u20281820."', downloaded(tab))
    take(tab, sent.replace("#, fuzzy\n", ""))
    assert french(tab).scenes["plough"].looks[0].text == "Chêne.\n1820."


def test_a_large_file_is_written_as_one_table(tab):
    more = "".join(f'\nmsgid "Old {n}"\nmsgstr "Vieux {n}"\n' for n in range(60))
    take(tab, downloaded(tab) + more)
    assert tab.file.read_text().count('"Vieux') == 60
    assert french(tab).title == "Le musée de la ferme"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ('msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "cow"\nmsgstr "Kuh"', "is in German"),
        ('msgid "Hint"\nmsgstr "Indice"', "no finished translation"),
        ("", "no finished translation"),
        ("Title;Titre", "not a gettext catalogue"),
        ('msgid "cow"\nmsgstr "vache', "line 2 needs a"),
        ('msgid "cow"\r\nmsgstr vache', "line 2 needs a"),
        ('msgid "cow"\nmsgstr ""\n"vache\\"', "line 3 needs a"),
        (b"\xde\x12\x04\x95\0\0", "compiled .mo file"),
        ('msgid "cow"\nmsgstr "génisse"'.encode("latin-1"), "not in the encoding"),
        (b" " * 4_000_001, "over the limit"),
    ],
    ids=range(10),
)
def test_a_wrong_file_is_refused_and_changes_nothing(tab, content, told):
    before = tab.file.read_bytes()
    assert told in take(tab, content, status=422)["error"]
    assert tab.file.read_bytes() == before


def test_a_preview_is_in_the_language_that_is_asked_for(tab):
    def tried(query):
        headers = {"Accept-Language": "fr"}
        return tab.client.get(f"/edit/try{query}", headers=headers, follow_redirects=True).text

    assert "Le hall" in tried("?lang=fr")
    assert "Le hall" not in tried("")

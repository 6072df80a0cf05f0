import json
import subprocess

import pytest
from flask import render_template_string

from app.language import LanguageError, catalogues, load_translations, scripts
from app.language.template import extract_template
from app.web import language
from app.world.load import read_world
from app.world.problems import Problems
from tests.room.workshop import HEAD
from tests.support import ROOT, node
from tests.worlds import VAULT, write_world

POLISH = r"""
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12||n%100>14) ? 1 : 2;\n"

msgid "Hello, %(name)s"
msgstr "Cześć, %(name)s"

msgid "%(num)s key"
msgid_plural "%(num)s keys"
msgstr[0] "klucz"
msgstr[1] "%(num)s klucze"
msgstr[2] "%(num)s kluczy"

#, fuzzy
msgid "Unsure"
msgstr "Niepewny"

msgid "Blank"
msgstr ""
"""
KEYS = ("%(num)s key", "%(num)s keys")


@pytest.fixture
def polish(tmp_path):
    file = tmp_path / "pl.po"
    file.write_text(POLISH.lstrip(), "utf-8-sig", newline="\r\n")
    return file


def test_a_catalogue_translates_with_its_own_plurals(polish):
    words = load_translations("pl", catalogue=polish)
    assert words.gettext("Hello, %(name)s", name="Ola") == "Cześć, Ola"
    assert [words.ngettext(*KEYS, n) for n in (1, 22, 12)] == ["klucz", "22 klucze", "12 kluczy"]
    assert [words.gettext(each) for each in ("Unsure", "Blank")] == ["Unsure", "Blank"]


def test_a_regional_tag_finds_its_language_and_the_author_has_the_last_word(polish, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", polish.parent)
    monkeypatch.setattr(catalogues, "_built_in", catalogues._built_in.__wrapped__)
    words = load_translations(" PL_pl", {"%(num)s key": "jeden klucz"})
    assert [words.ngettext(*KEYS, n) for n in (1, 2)] == ["jeden klucz", "2 klucze"]


@pytest.mark.parametrize(
    ("tag", "direction"), [("en", "ltr"), ("he", "rtl"), ("ar-XX", "rtl"), ("qqq", "ltr")]
)
def test_a_language_knows_its_direction(tag, direction):
    assert load_translations(tag).direction == direction


def test_a_wrong_placeholder_is_reported_and_a_stray_percent_sign_is_text():
    words = load_translations("en", {"Hi, %(name)s": "Yo, %(nmae)s", "%(n)s done": "%(n)s% d %s"})
    assert words.gettext("Hi, %(name)s", name="Al") == "Hi, Al"
    assert words.gettext("%(n)s done", n=5) == "5% d %s"
    assert len(words.warnings) == 1
    assert "%(nmae)s" in words.warnings[0]


@pytest.mark.parametrize("tag", ["", "German", "../de", 'de"'])
def test_what_is_not_a_tag_is_refused(tag):
    with pytest.raises(LanguageError, match="not a language tag"):
        load_translations(tag)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read own.po"),
        (POLISH.encode("utf-16"), "as UTF-8"),
        (b'msgid "Hint"\nmsgstr "Rada', "line 2 needs a"),
        (b"Hello = Hallo", "not a gettext catalogue"),
        (POLISH.replace("n==1 ?", "open() ?").encode(), "not a gettext catalogue"),
    ],
)
def test_a_bad_catalogue_is_refused_with_the_cause(tmp_path, content, message):
    if content:
        (tmp_path / "own.po").write_bytes(content)
    with pytest.raises(LanguageError, match=message):
        load_translations("pl", catalogue=tmp_path / "own.po")


def test_in_a_page_wordings_and_values_stay_text_but_keep_the_english_phrases_tags(app):
    own = {"Press <kbd>P</kbd>, %(name)s": '<b>100%</b> "<kbd>P</kbd>" %(name)s'}
    words = load_translations("cy", own)
    language.install(app, lambda: words)
    with app.test_request_context():
        html = render_template_string(
            "{% trans name='<i>' %}\n Press <kbd>P</kbd>,\n {{ name }}{% endtrans %}"
            "|{% trans %}5%{% endtrans %}|{{ ngettext('%(num)s key', '%(num)s keys', 2) }}"
        )
    assert html == "&lt;b&gt;100%&lt;/b&gt; &#34;<kbd>P</kbd>&#34; &lt;i&gt;|5%|2 keys"
    assert '<html lang="cy" dir="ltr"' in app.test_client().get("/").text


def test_a_name_keeps_its_own_direction_in_a_right_to_left_sentence():
    phrase = "Choose “%(label)s”."
    assert load_translations("ar").gettext(phrase, label="Go!") == "اختر «\u2068Go!\u2069»."
    assert load_translations("de").gettext(phrase, label="Go!") == "Wähle „Go!“."
    own = load_translations("he", {"%(name)s wins": "%(name)s ניצחה"})
    assert own.ngettext("%(name)s wins", "%(name)s win", 1, name="Al") == "\u2068Al\u2069 ניצחה"


def test_english_in_a_right_to_left_page_keeps_its_own_direction_in_python_and_in_scripts():
    words = load_translations("he")
    assert words.gettext("Saved.") == scripts.for_scripts(words)["Saved."] == "\u2066Saved.\u2069"
    assert words.ngettext(*KEYS, 2) == "\u20662 keys\u2069"


def test_a_phrase_that_no_page_says_is_warned_of_with_the_nearest_one(tmp_path):
    phrases = """
        [phrases]
        "Go forwards" = "Onward"
        "Xyzzy" = "Plugh"
        "Hint" = "Clue"
        "%(num)s guns left" = "%(num)s to go"
    """
    problems = Problems(write_world(tmp_path, VAULT + phrases, HEAD))
    assert read_world(problems).translations.gettext("Hint") == "Clue"
    assert not any(problem.is_fatal for problem in problems.found)
    misspelt, unknown = problems.report()
    assert 'No page says "Go forwards"' in misspelt
    assert 'Did you mean "Go forward"?' in misspelt
    assert 'No page says "Xyzzy"' in unknown


def test_an_english_page_carries_no_phrases(client):
    assert 'id="phrases"' not in client.get("/").text


def test_scripts_get_only_their_phrases_and_word_them_as_python_does(polish, monkeypatch):
    calls = """[_("Hello, %(name)s", { name: "$&" }), _("5%"), ...numbers.map((n) => ngettext(
        "%(num)s key",
        "%(num)s keys", n))]"""
    monkeypatch.setattr(scripts, "script_phrases", lambda: list(scripts.phrases_in(calls)))
    words = load_translations("pl", {"Only in a template": "Tylko"}, polish)
    table = scripts.for_scripts(words)
    assert set(table) == {"Hello, %(name)s", "%(num)s key"}

    numbers = [0, 1, 2, 12, 101, 112, 1001, 1022, 31_412]
    program = f"""
        const textContent = {json.dumps(json.dumps(table))};
        globalThis.document = {{ getElementById: () => ({{ textContent }}) }};
        const {{ _, ngettext }} = await import("./app/static/js/language.js");
        const numbers = {numbers};
        console.log(JSON.stringify({calls}));"""
    printed = subprocess.check_output([node(), "--input-type=module", "-e", program], cwd=ROOT)
    assert json.loads(printed) == ["Cześć, $&", "5%", *(words.ngettext(*KEYS, n) for n in numbers)]


def test_the_template_holds_phrases_from_pages_and_from_python():
    template = extract_template()
    assert "Explore" in template
    assert "There is nothing at this address." in template

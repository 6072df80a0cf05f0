"""`room587 catalogue`, and .po files as translators' tools save them."""

import polib
import pytest
from babel.messages.plurals import PLURALS
from click.testing import CliRunner

from app.cli import main
from app.language import LanguageError, load_translations
from app.language.locales import locale_of
from app.language.plurals import PluralRule
from app.language.template import extract_template
from app.language.translations import fill

GUNS = ("%(num)s gun left", "%(num)s guns left")
BODY = """
msgid "Hint"
msgstr "Awgrym"

msgid "%(num)s gun left"
msgid_plural "%(num)s guns left"
msgstr[0] "one"
msgstr[1] "several"
"""
OBSOLETE = '#, fuzzy\n#~| msgid "Older"\n#~ msgid "Help"\n#~ msgstr "Cymorth"\n'


def header(*lines):
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in lines)


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, ["catalogue", *arguments])


@pytest.fixture
def load(tmp_path):
    def load_text(text, tag="cy"):
        (tmp_path / "own.po").write_text(text, "utf-8")
        return load_translations(tag, catalogue=tmp_path / "own.po")

    return load_text


@pytest.mark.parametrize(
    ("tag", "form_of_number"),
    [
        ("cy", {1: 1, 2: 2}),
        ("pl", {1: 0, 22: 1, 12: 2}),
        ("it", {1: 0}),
        ("ko", {1: 0, 2: 0}),
        ("ru-RU", {21: 0, 3: 1, 11: 2}),
        ("qqq", {1: 0, 2: 1}),
    ],
)
def test_a_translated_template_keeps_every_phrase(catalogue, tmp_path, tag, form_of_number):
    assert f'catalogue = "{tag}.po"' in catalogue(tag).output
    file = polib.pofile(str(tmp_path / f"{tag}.po"))
    for entry in file:
        entry.msgstr = f"! {entry.msgid}"
        entry.msgstr_plural = {form: f"{form} {entry.msgid}" for form in entry.msgstr_plural}
    file.save()

    words = load_translations(tag, catalogue=tmp_path / f"{tag}.po")
    assert (len(words.entries), words.warnings) == (len(extract_template()), ())
    assert words.gettext("Hint") == "! Hint"
    for number, form in form_of_number.items():
        assert words.ngettext(*GUNS, number) == fill(f"{form} {GUNS[0]}", {"num": number})


def test_every_languages_rule_is_read_back_from_its_header():
    for name in PLURALS:
        rule = PluralRule.of_locale(locale_of(name.replace("_", "-")))
        assert PluralRule.from_header(rule.header) == rule
        assert {rule.form_for(number) for number in range(200)} <= set(range(rule.count))


def test_the_template_says_which_numbers_each_form_is_for(catalogue):
    assert "#. msgstr[1] is for 2, 3, 4, 22, 23, …\n" in catalogue("pl", "-o", "-").output


def test_the_command_replaces_no_file_and_explains_a_bad_tag(catalogue, tmp_path):
    (tmp_path / "cy.po").write_text("a week's work")
    for arguments, problem in [
        (["cy"], "cy.po exists"),
        (["Welsh"], "not a language tag"),
        (["cy", "-o", "no/cy.po"], "Cannot write"),
    ]:
        result = catalogue(*arguments)
        assert (result.exit_code, problem in result.output) == (1, True)
    assert (tmp_path / "cy.po").read_text() == "a week's work"


@pytest.mark.parametrize("tag", ["cy", "pl", "it", "ko", "ar", "de"])
@pytest.mark.parametrize(
    "head",
    ["", header("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;")],
    ids=["no", "blank"],
)
def test_two_forms_with_no_rule_are_a_singular_and_a_plural(load, tag, head):
    words = load(head + BODY, tag)
    assert [words.ngettext(*GUNS, n) for n in (1, 2, 5)] == ["one", "several", "several"]


def test_an_empty_third_form_is_filled_in_but_a_singular_alone_is_not_used(load):
    assert load(BODY + 'msgstr[2] ""', "pl").ngettext(*GUNS, 5) == "several"
    assert load(BODY.replace("several", ""), "nl").ngettext(*GUNS, 5) == "5 guns left"
    assert load(BODY.replace("several", ""), "ko").ngettext(*GUNS, 5) == "one"


VALID = {
    "previous phrase of an obsolete entry": OBSOLETE + BODY,
    "obsolete entry at the end": BODY + OBSOLETE,
    "previous phrase": '#| msgid "Clue"' + BODY,
    "tabs": BODY.replace(' "', '\t"'),
    "no spaces": "#note\n#-----\n#.note\n#:a.py:1\n#,python-format" + BODY.replace(' "', '"'),
    "indented": BODY.replace("\n", "\n  "),
    "wrapped": BODY.replace('"Awgrym"', '""\n"Aw"\n"grym"'),
    "comment at the end": BODY + "# the end",
    "seconds in the date": header("PO-Revision-Date: 2026-03-01 10:20:30+0000") + BODY,
    "other dates": header("POT-Creation-Date: 2026-03-01T10:20Z", "PO-Revision-Date: today") + BODY,
    "a language's name": header("Language: Welsh (UK)") + BODY,
    "a fuzzy header": "#, fuzzy\n" + header("Content-Type: text/plain; charset=CHARSET") + BODY,
    "a spaced rule": header("Plural-Forms: nplurals = 2; plural = n != 1") + BODY,
}


@pytest.mark.parametrize("text", VALID.values(), ids=VALID)
def test_a_valid_file_is_read_however_it_is_laid_out(load, text):
    words = load(text)
    assert [words.gettext("Hint"), words.gettext("Help")] == ["Awgrym", "Help"]
    assert words.ngettext(*GUNS, 2) == "several"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (BODY + "nonsense", "line 9"),
        (header("Plural-Forms: nplurals=2; plural=1/(n-5);") + BODY, "Plural-Forms"),
        ("x" * 1_000_001, "over the limit of 1 MB"),
        (__file__, "line 1"),
    ],
    ids=["syntax", "rule", "size", "path"],
)
def test_a_faulty_file_is_refused_with_the_cause(load, text, problem):
    with pytest.raises(LanguageError, match=problem):
        load(text)

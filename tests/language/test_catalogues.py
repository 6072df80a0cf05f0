"""The catalogues that come with the app. `python -m app.language.update` keeps them in step."""

import re
from gettext import c2py

import pytest
from babel import Locale
from babel.messages.pofile import read_po

from app.arcade.names import read_name
from app.language import load_translations
from app.language.catalogues import FOLDER
from app.language.template import extract_template
from app.language.translations import placeholders
from app.language.update import update

TAGS = ["ar", "de", "es", "fr", "ja", "pt", "zh", "zh-Hant"]
HTML_TAG = re.compile(r"<[^<>]+>")


@pytest.fixture(scope="module")
def template():
    return extract_template()


@pytest.fixture(scope="module", params=TAGS)
def catalogue(request):
    with (FOLDER / f"{request.param}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_a_catalogue_translates_every_phrase_and_no_other(catalogue, template):
    translated = {each.id for each in catalogue if all(forms(each.string)) and not each.fuzzy}
    wanted = {each.id for each in template if each.id}
    assert wanted - translated == set(), "run `python -m app.language.update`, and translate these"
    assert {each.id for each in catalogue if each.id} - wanted == set()
    assert not catalogue.obsolete


def test_every_wording_keeps_its_placeholders_and_tags(catalogue):
    rule = c2py(catalogue.plural_expr)
    picks = [rule(number) for number in range(200)]
    for message in filter(lambda each: each.id, catalogue):
        english = forms(message.id)[-1]
        for index, wording in enumerate(forms(message.string)):
            missing = placeholders(english) - placeholders(wording)
            # A form that is for one number alone, such as Arabic's dual, can say it in words.
            if message.pluralizable and picks.count(index) == 1:
                missing -= {"num" if "%(num)s" in english else "score"}
            assert not missing, wording
            assert placeholders(wording) <= placeholders(english), wording
            assert sorted(HTML_TAG.findall(wording)) == sorted(HTML_TAG.findall(english)), wording


def test_plurals_follow_unicodes_rules_for_the_language(catalogue):
    rule, category = c2py(catalogue.plural_expr), Locale.parse(catalogue.locale).plural_form
    pairs = {(rule(number), category(number)) for number in range(1, 1200)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})
    assert {len(each.string) for each in catalogue if each.pluralizable} == {catalogue.num_plurals}


@pytest.mark.parametrize("tag", [*TAGS, "he"])
def test_phrases_that_the_code_takes_apart_or_saves_have_the_right_shape(tag):
    words = load_translations(tag)
    assert len(set(words.gettext("C D E F G A B").split())) == 7
    assert [len(words.gettext(letter)) for letter in "NESW"] == [1, 1, 1, 1]
    assert read_name(words.gettext("Guest")) == words.gettext("Guest")


@pytest.mark.parametrize(
    ("tag", "hint"),
    [
        ("pt-BR", "Dica"),
        ("zh-CN", "提示"),
        ("zh-Hans", "提示"),
        ("es_419", "Pista"),
        ("cy", "Hint"),
    ],
)
def test_a_regional_tag_finds_its_catalogue(tag, hint):
    assert load_translations(tag).gettext("Hint") == hint


@pytest.mark.parametrize("tag", ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "ZH_tw", "zh-Hant-CN"])
def test_chinese_is_traditional_where_that_is_written(tag):
    assert load_translations(tag).gettext("Save") == "儲存"


@pytest.mark.parametrize("tag", ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"])
def test_chinese_is_simplified_elsewhere(tag):
    assert load_translations(tag).gettext("Save") == "保存"


def test_updating_adds_new_phrases_drops_stale_ones_and_keeps_the_rest(tmp_path, template):
    text = (FOLDER / "de.po").read_text("utf-8")
    file = tmp_path / "de.po"
    file.write_text(text.replace('msgid "Hint"\n', 'msgid "Clue"\n'), "utf-8")
    assert update(file, template) == ["Hint"]
    updated = file.read_text("utf-8")
    assert 'msgid "Hint"\nmsgstr ""\n' in updated
    assert '"Clue"' not in updated
    assert 'msgid "Help"\nmsgstr "Hilfe"\n' in updated

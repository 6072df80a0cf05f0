import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.arcade.names import read_name
from app.web.errors import RefusalError

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("A", "x" * 20, "🦀" * 20, "O'Neil <3", "李小龍", "محمد", "שָׂרָה", "प्रिया", "น้ำ"),
        *(
            "علی\u200cرضا",
            "ශ්\u200dරී",
            "ᠬᠠᠷ\u180eᠠ",
            "👩\u200d🚀",
            "❤\ufe0f",
            SCOTLAND,
            "श्रीकृष्ण चट्टोपाध्याय",
            "\U0001fae9",
        ),
    ],
)
def test_real_names_are_kept_as_they_are(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\r\n", "Ann Lee"),
        ("Ann\u00a0\u3000Lee\u3164", "Ann Lee"),
        ("\ufeffA\u200bnn\u200f", "Ann"),
        ("Zoe\u0308", "Zoë"),
        (" " * 30 + "e\u0301" * 20, "é" * 20),
    ],
)
def test_names_are_trimmed_and_normalised(typed, name):
    assert read_name(typed) == name


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        (
            "20 characters",
            ["x" * 21, "🦀" * 21, "x" + "\u0316" * 60, "e" + "\u0301\u0316" * 250_000],
        ),
        ("visible", ["", "  ", "\u200b", "\u200d", "\u3164", "\u2800", "\ufe0f", "\u0301 \u034f"]),
        ("control", ["A\0", "\x1b[2J", "A\x9b", "A\ud800", "\u202eAnn", "A\u2067", "\U000e0fff"]),
    ],
    ids=["long", "invisible", "control"],
)
def test_a_refusal_names_its_cause(cause, names):
    for name in names:
        with pytest.raises(RefusalError, match=cause) as refusal:
            read_name(name)
        assert refusal.value.field == "name"


@given(st.text(st.characters(exclude_categories=()), max_size=22))
def test_an_accepted_name_is_one_line_and_is_accepted_again_unchanged(text):
    try:
        name = read_name(text)
    except RefusalError:
        return
    assert name.encode().decode().splitlines() == [name]
    assert read_name(name) == name

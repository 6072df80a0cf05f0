import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from app.cli import main
from app.media.resize import describe
from app.web.static_files import FOLDER
from app.world.colours import THEMES, accent_properties, contrast
from tests.web.museum import write_museum
from tests.worlds import app_of

SITE_CSS = (FOLDER / "css/site.css").read_text("utf-8")
SURFACES = ("--page", "--page-glow", "--panel", "--raised")
TEXTS = ("--ink", "--muted", "--aside", "--alarm", "--good", "--accent", "--accent-strong")


def theme_colours(theme):
    rules = re.findall(r"^:root.*?\{(.*?)\}", SITE_CSS, re.MULTILINE | re.DOTALL)
    dark, light = (rule for rule in rules if "--page:" in rule)
    return dict(re.findall(r"(--[\w-]+): (#\w+);", dark + light * (theme == "light")))


def assert_readable(colours):
    pairs = [(text, surface) for text in TEXTS for surface in SURFACES]
    for text, surface in [*pairs, ("--on-fill", "--fill"), ("--on-fill", "--fill-bright")]:
        assert contrast(colours[text], colours[surface]) >= 4.5, (text, surface)


def stylesheets(page):
    return re.findall(r'<link rel="stylesheet" href="([^"]+)"', page.partition("</head>")[0])


def test_contrast_agrees_with_known_figures():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)
    assert contrast("#0000ff", "#ffffff") == pytest.approx(8.59, abs=0.005)


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_is_readable_and_known_to_python(theme):
    colours = theme_colours(theme)
    assert_readable(colours)
    assert (colours["--page"], colours["--raised"], colours["--accent"]) == THEMES[theme][:3]


def test_every_property_that_a_stylesheet_relies_on_is_set_somewhere():
    styles, scripts = (
        "".join(file.read_text("utf-8") for file in FOLDER.rglob(pattern))
        for pattern in ("*.css", "*.js")
    )
    defined = re.findall(r"(--[\w-]+):", styles) + re.findall(r'"(--[\w-]+)"', scripts)
    assert set(re.findall(r"var\((--[\w-]+)\)", styles)) <= set(defined)


@given(st.sampled_from([*THEMES]), st.binary(min_size=3, max_size=3))
def test_any_accent_is_kept_on_buttons_and_leaves_all_text_readable(theme, channels):
    accent = f"#{channels.hex()}"
    properties = accent_properties(accent, THEMES[theme])
    assert_readable(theme_colours(theme) | properties)
    assert properties["--fill"] == accent
    if contrast(accent, THEMES[theme].raised) >= 4.5:
        assert properties["--accent"] == accent


def test_every_players_page_wears_the_look_with_the_authors_stylesheet_last(tmp_path):
    look = 'theme = "light"\naccent = "#1F6F5C"\nlogo = "logo.png"\nstylesheet = "own.css"'
    folder = write_museum(tmp_path / "museum", look, top="")
    (folder / "own.css").write_text("h1 { color: red }")
    client = app_of(folder).test_client()
    logo = describe(folder / "logo.png").version
    for path in ("/", "/room", "/credits", "/defend", "/scores", "/sprites", "/nowhere"):
        response = client.get(path)
        assert response.status_code == (404 if path == "/nowhere" else 200), path
        page = response.text
        assert 'data-theme="light"' in page
        assert '<meta name="theme-color" content="#faf6ee">' in page
        assert logo in re.search(r'(?s)class="brand".*?</a>', page)[0]
        *_, accent, own = stylesheets(page)
        assert "--fill: #1f6f5c;" in client.get(accent).text
        assert client.get(own).text == "h1 { color: red }"
    assert client.get(accent).mimetype == "text/css"
    assert client.get(accent).cache_control.immutable
    assert not client.get("/look/0123456789/accent.css").cache_control.immutable


def test_a_world_with_no_accent_has_no_stylesheet_for_it(tmp_path):
    client = app_of(write_museum(tmp_path / "museum")).test_client()
    assert "accent.css" not in client.get("/").text
    assert client.get("/look/0123456789/accent.css").status_code == 404


@pytest.mark.parametrize(("theme", "accent"), [("light", "#ffdd00"), ("dark", "#001f5c")])
def test_check_warns_of_poor_contrast_passes_and_offers_a_colour_that_will_do(
    tmp_path, theme, accent
):
    def check(colour):
        folder = write_museum(tmp_path / "museum", f'theme = "{theme}"\naccent = "{colour}"')
        return CliRunner().invoke(main, ["check", str(folder)])

    result = check(accent)
    assert result.exit_code == 0
    assert f"world.toml:11: look.accent: Warning: {accent} has poor contrast" in result.output
    assert "Warning" not in check(re.search(r'accent = "(#\w+)"', result.output)[1]).output

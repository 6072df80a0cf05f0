"""Work out readable shades of a world's accent colour, for either theme."""

import colorsys
from typing import NamedTuple

from app.world.model import Appearance
from app.world.problems import Problems

BLACK, WHITE = "#000000", "#ffffff"

# Contrast ratios, as the Web Content Accessibility Guidelines define them and ask for in text.
READABLE = 4.5
VERY_READABLE = 7.0

LIGHTNESS_STEP = 0.01
HIGHLIGHT = 0.1  # how much lighter or darker than the accent its second shade is


class Theme(NamedTuple):
    page: str
    raised: str  # of the surfaces, the one on which text is hardest to read
    accent: str
    is_dark: bool


# These repeat --page, --raised and --accent in site.css.
THEMES = {
    "dark": Theme("#0b111c", "#1e2a41", "#e0b566", True),
    "light": Theme("#faf6ee", "#f1eadb", "#8a5a0c", False),
}


def accent_properties(accent: str, theme: Theme) -> dict[str, str]:
    """Return the custom properties of site.css that follow the accent."""
    away_from_page = 1 if theme.is_dark else -1
    text = _readable(accent, theme, READABLE)
    on_fill = max(BLACK, WHITE, key=lambda colour: contrast(accent, colour))
    brighter = _lightened(accent, HIGHLIGHT)
    return {
        "--accent": text,
        "--accent-strong": _readable(
            _lightened(text, away_from_page * HIGHLIGHT), theme, VERY_READABLE
        ),
        "--fill": accent,
        "--fill-bright": brighter if contrast(brighter, on_fill) >= READABLE else accent,
        "--on-fill": on_fill,
    }


def check_contrast(appearance: Appearance, problems: Problems) -> None:
    accent, theme = appearance.accent, THEMES[appearance.theme]
    if not accent or (ratio := contrast(accent, theme.raised)) >= READABLE:
        return
    shade = _readable(accent, theme, READABLE)
    message = (
        f"Warning: {accent} has poor contrast with the {appearance.theme} theme:"
        # Rounded down, so that a near miss does not read as the figure that is needed.
        f" {int(ratio * 10) / 10} to 1, where text needs {READABLE}."
    )
    advice = f"Buttons keep it, but links are shown in {shade}."
    problems.warn(
        ("look", "accent"), message, advice, in_file=f'To match, write: accent = "{shade}"'
    )


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, theme: Theme, least: float) -> str:
    """Return the nearest shade of a colour that has this much contrast with the theme."""
    step = LIGHTNESS_STEP if theme.is_dark else -LIGHTNESS_STEP
    shades = (_lightened(colour, step * count) for count in range(round(1 / LIGHTNESS_STEP) + 1))
    return next(shade for shade in shades if contrast(shade, theme.raised) >= least)


def _lightened(colour: str, amount: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    channels = colorsys.hls_to_rgb(hue, min(max(lightness + amount, 0), 1), saturation)
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)
        for channel in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]

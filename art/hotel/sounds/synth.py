"""The parts from which a sound is made. A sound is an array of samples, from -1 to 1."""

from collections.abc import Iterable, Sequence
from math import tau

import numpy as np

from art.hotel.textures.canvas import Field

RATE = 22050
# The pitches of a struck bell's overtones, as multiples of its note.
BELL = (1, 2.0, 2.76, 4.07)


def times(seconds: float) -> Field:
    return np.arange(round(seconds * RATE)) / RATE


def noise(seconds: float, hz: float, octaves: float = 1, seed: int = 0) -> Field:
    """A band of noise about a pitch, with a deviation of 1. Its end joins its start."""
    count = len(times(seconds))
    away = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / hz) / octaves
    white = np.fft.rfft(np.random.default_rng(seed).normal(size=count))
    band: Field = np.fft.irfft(white * np.exp(-(away**2)), count)
    band /= band.std()
    return band


def tone(seconds: float, hz: float, to_hz: float | None = None) -> Field:
    pitch = np.geomspace(hz, to_hz or hz, len(times(seconds)))
    return np.sin(tau * np.cumsum(pitch) / RATE)


def swelling(sound: Field, swells: int = 1, depth: float = 1) -> Field:
    """Rise and fall so many times, starting and ending at the quietest."""
    level: Field = 1 - depth * np.cos(np.linspace(0, swells * tau / 2, len(sound))) ** 2
    return sound * level


def struck(sound: Field) -> Field:
    """Start at once, and die away by the end."""
    age = np.linspace(0, 1, len(sound))
    level: Field = np.exp(-5 * age) * (1 - age) * (np.arange(len(sound)) / 40).clip(0, 1)
    return sound * level


def bell(seconds: float, hz: float) -> Field:
    partials = [
        (0, struck(tone(seconds / n, hz * ratio)) / n**1.5) for n, ratio in enumerate(BELL, 1)
    ]
    return mixed(seconds, partials)


def knock(hz: float, seconds: float = 0.06) -> Field:
    return struck(0.4 * noise(seconds, hz, 0.7) + 0.5 * tone(seconds, hz / 3))


def mixed(seconds: float, parts: Iterable[tuple[float, Field]]) -> Field:
    """Sounds that each start at a given second. What runs past the end comes round again."""
    whole = np.zeros(len(times(seconds)))
    for start, part in parts:
        whole[(round(start * RATE) + np.arange(len(part))) % len(whole)] += part
    return whole


def echoing(sound: Field, echoes: Sequence[float] = (0.11, 0.19, 0.31, 0.47)) -> Field:
    """As heard among hard walls, which answer after so many seconds."""
    copies = [(delay, sound * 0.6**n) for n, delay in enumerate((0, *echoes))]
    return mixed(len(sound) / RATE, copies)

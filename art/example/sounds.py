"""The example's sounds, each as samples from -1 to 1."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art.example.ffmpeg import ffmpeg

RATE = 22050
Samples = NDArray[np.float64]


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _noise(seconds: float, highest_hz: float) -> Samples:
    """Dull noise whose end joins its beginning."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(1).normal(size=count))
    noise = np.fft.irfft(spectrum / (1 + (np.fft.rfftfreq(count, 1 / RATE) / highest_hz) ** 2))
    return np.asarray(noise / np.abs(noise).max())


def tune() -> Samples:
    """Low, high, middle, high: the notes of the bells, whistled over a radio's hiss."""
    time = _times(0.8)
    swell = np.sin(np.pi * np.minimum(time / 0.7, 1)) ** 2
    quaver = 0.7 * np.sin(2 * np.pi * 6 * time)
    notes = [np.sin(2 * np.pi * hz * time + quaver) * swell for hz in (523.3, 784, 659.3, 784)]
    return np.asarray(0.4 * np.concatenate([0 * time, *notes]) + 0.03 * _noise(4, 3000))


def fire() -> Samples:
    random = np.random.default_rng(2)
    sound = 0.25 * _noise(10, 160)
    fade = np.exp(-_times(0.03) * 260)
    for start in random.integers(0, len(sound) - len(fade), 70):
        crackle = random.normal(size=len(fade)) * fade
        sound[start : start + len(fade)] += crackle * random.random() / 9
    return sound


def purr() -> Samples:
    time = _times(2)
    flutter = np.sin(np.pi * 25 * time) ** 4
    return np.asarray(0.9 * _noise(2, 420) * flutter * np.abs(np.sin(np.pi * time)))


def save_mp3(samples: Samples, file: Path) -> None:
    given = samples.astype("<f8").tobytes()
    ffmpeg("-f", "f64le", "-ar", str(RATE), "-i", "-", "-b:a", "32k", file, given=given)

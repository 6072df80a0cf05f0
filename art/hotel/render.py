"""Renders shots to files, skipping those that are already there."""

import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np
from PIL import Image

from art.hotel import darkroom, scene
from art.hotel.shots import Shot
from art.hotel.textures.canvas import Field

JPEG_QUALITY = 86
ICON_SAMPLES = 32


@dataclass(frozen=True)
class Quality:
    """How large and how clean a picture is."""

    percent: int
    samples: int

    def size_of(self, shot: Shot) -> tuple[int, int]:
        """The picture's pixels. Icons are cheap, so they are always full size."""
        percent = 100 if shot.is_icon else self.percent
        return shot.size[0] * percent // 100, shot.size[1] * percent // 100


QUALITIES = {"preview": Quality(30, 2), "draft": Quality(50, 4), "final": Quality(100, 4)}


def _set_up_cycles() -> None:
    settings, cycles = bpy.context.scene.render, bpy.context.scene.cycles
    settings.engine, settings.use_persistent_data = "CYCLES", True
    settings.image_settings.file_format, settings.image_settings.color_mode = "OPEN_EXR", "RGBA"
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 4, 2, 3
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.use_adaptive_sampling, cycles.use_light_tree = False, False
    cycles.denoising_prefilter, cycles.denoising_quality = "FAST", "BALANCED"
    cycles.sample_clamp_indirect, cycles.filter_width = 3, 1.3
    bpy.context.scene.world.cycles.sampling_method = "NONE"


def _trace(shot: Shot, quality: Quality) -> Field:
    """Path-trace a shot, and return its linear RGBA from the top row down."""
    scene.stage(shot)
    settings = bpy.context.scene.render
    settings.resolution_x, settings.resolution_y = width, height = quality.size_of(shot)
    settings.film_transparent = shot.is_icon
    bpy.context.scene.cycles.samples = ICON_SAMPLES if shot.is_icon else quality.samples
    light = np.empty(width * height * 4, np.float32)
    with tempfile.TemporaryDirectory() as folder:
        settings.filepath = str(Path(folder, "light.exr"))
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(settings.filepath)
        image.pixels.foreach_get(light)
        bpy.data.images.remove(image)
    return light.reshape(height, width, 4)[::-1]


def _is_rendered(path: Path, size: tuple[int, int]) -> bool:
    """Qualities differ in size, so a file is its own record of how it was rendered."""
    if not path.exists():
        return False
    with Image.open(path) as image:
        return image.width >= size[0]


def _save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}")
    image.save(partial, quality=JPEG_QUALITY, optimize=True, progressive=True)
    partial.replace(path)


def render(shots: Sequence[Shot], quality: Quality, folder: Path, *, force: bool) -> None:
    """Render the shots that `folder` lacks at this quality or better; all of them, if forced."""
    due = [
        shot
        for shot in shots
        if force or not _is_rendered(folder / shot.file, quality.size_of(shot))
    ]
    print(f"{len(due)} to render, {len(shots) - len(due)} already there", flush=True)
    if not due:
        return
    scene.build()
    _set_up_cycles()
    for number, shot in enumerate(due, 1):
        started = time.monotonic()
        traced = _trace(shot, quality)
        image = darkroom.icon(traced) if shot.is_icon else darkroom.picture(traced, shot.exposure)
        _save(image, folder / shot.file)
        print(
            f"[{number}/{len(due)}] {shot.file} in {time.monotonic() - started:.0f} s", flush=True
        )

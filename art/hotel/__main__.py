"""The command line: `python -m art.hotel render`, `retouch`, `outlines` and `sounds`."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from art.hotel.outlines import OutlineError, write_outlines
from art.hotel.render import QUALITIES, render
from art.hotel.retouch.catalogue import RETOUCHES, retouch
from art.hotel.shots import SHOTS
from art.hotel.sounds.catalogue import SOUNDS, record

APP = Path(__file__).resolve().parents[2] / "app"
PICTURES = APP / "static" / "rooms"
Work = TypeVar("Work")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m art.hotel")
    commands = parser.add_subparsers(dest="command", required=True)
    tracing = commands.add_parser("render", help="path-trace pictures")
    tracing.add_argument("--quality", choices=QUALITIES, default="final")
    tracing.add_argument("--force", action="store_true", help="redo what is already rendered")
    tracing.add_argument(
        "--only",
        nargs=4,
        type=float,
        metavar=("LEFT", "TOP", "RIGHT", "BOTTOM"),
        help="redo just this area, in percent",
    )
    drawing = commands.add_parser("retouch", help="draw papers, mist and loops over the pictures")
    recording = commands.add_parser("sounds", help="synthesise sounds")
    for command, names in ((tracing, SHOTS), (drawing, RETOUCHES), (recording, SOUNDS)):
        command.add_argument("names", nargs="*", help=f"default: all of {', '.join(names)}")
        command.add_argument("--out", type=Path, default=PICTURES, help="folder")
    outlines = commands.add_parser("outlines", help="rewrite the areas of hotspots and layers")
    outlines.add_argument("world", nargs="?", type=Path, default=APP / "hotel.toml")
    return parser


def _chosen(names: Sequence[str], known: Mapping[str, Work]) -> list[Work]:
    if unknown := [name for name in names if name not in known]:
        raise SystemExit(f"There is no {unknown[0]}. Choose from: {', '.join(known)}.")
    return [known[name] for name in names or known]


def main() -> None:
    options = _parser().parse_args()
    if options.command == "render":
        shots, quality = _chosen(options.names, SHOTS), QUALITIES[options.quality]
        render(shots, quality, options.out, force=options.force, only=options.only)
    elif options.command == "retouch":
        retouch(_chosen(options.names, RETOUCHES), options.out)
    elif options.command == "sounds":
        record(_chosen(options.names, SOUNDS), options.out)
    else:
        try:
            write_outlines(options.world)
        except (OutlineError, FileNotFoundError) as error:
            raise SystemExit(error) from None


if __name__ == "__main__":
    main()

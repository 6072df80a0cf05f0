"""The command line: `python -m art.hotel render` and `python -m art.hotel outlines`."""

import argparse
from pathlib import Path

from art.hotel.outlines import OutlineError, write_outlines
from art.hotel.render import QUALITIES, render
from art.hotel.shots import SHOTS

APP = Path(__file__).resolve().parents[2] / "app"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m art.hotel")
    commands = parser.add_subparsers(dest="command", required=True)
    pictures = commands.add_parser("render", help="render pictures")
    pictures.add_argument("shots", nargs="*", help=f"default: all of {', '.join(SHOTS)}")
    pictures.add_argument("--quality", choices=QUALITIES, default="final")
    pictures.add_argument("--out", type=Path, default=APP / "static" / "rooms", help="folder")
    pictures.add_argument("--force", action="store_true", help="redo what is already rendered")
    outlines = commands.add_parser("outlines", help="rewrite the hotspots' areas")
    outlines.add_argument("world", nargs="?", type=Path, default=APP / "hotel.toml")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.command == "outlines":
        try:
            write_outlines(options.world)
        except (OutlineError, FileNotFoundError) as error:
            parser.exit(1, f"{error}\n")
        return
    if unknown := [name for name in options.shots if name not in SHOTS]:
        parser.error(f"there is no shot {unknown[0]}; choose from {', '.join(SHOTS)}")
    shots = [SHOTS[name] for name in options.shots or SHOTS]
    render(shots, QUALITIES[options.quality], options.out, force=options.force)


if __name__ == "__main__":
    main()

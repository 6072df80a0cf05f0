"""A game's rules as one script, for the referee."""

from functools import cache
from pathlib import Path

from app.web.bundle import Bundle, BundleError

SCRIPTS = Path(__file__).parent.parent / "static" / "js"


@cache
def rules_script(game: str, version: int) -> str:
    """Return an expression whose value is what that version of the rules exports."""
    return join_rules(SCRIPTS, f"{game}/rules/v{version}/index.js")


def join_rules(root: Path, entry: str) -> str:
    bundle = Bundle(root, entry)
    for name in bundle.modules:
        if Path(name).parent.parent.name != "rules":
            raise BundleError(f"{name} is not in a versioned rules folder, so it may change.")
    return bundle.expression()

"""Joins a game's rules into one script, because the referee's V8 loads no ES modules."""

import re
from functools import cache
from pathlib import Path

SCRIPTS = Path(__file__).parent.parent / "static" / "js"

IMPORT = re.compile(r'^import \{([\w$,\s]*)\} from "(\.\.?/[^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:function|const|class) ([\w$]+))", re.MULTILINE)
OTHER_FORM = re.compile(r"^[ \t]*(?:import|export)\b.*", re.MULTILINE)


class BundleError(Exception):
    """The rules are written in a way that the referee might not run as a browser does."""


@cache
def rules_script(game: str, version: int) -> str:
    """Return an expression whose value is what that version of the rules exports."""
    return bundle(SCRIPTS / game / "rules" / f"v{version}" / "index.js")


def bundle(entry: Path) -> str:
    """Return an expression for the module's exports. Each module keeps a scope of its own."""
    exports: dict[Path, list[str]] = {}
    definitions: list[str] = []

    def add(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise BundleError(f"{path} imports itself, by way of {importers[-1].name}.")
        if path.parent.parent.name != "rules":
            raise BundleError(f"{path} is not in a versioned rules folder, so it may change.")

        def link(statement: re.Match[str]) -> str:
            target = (path.parent / statement[2]).resolve()
            module = add(target, (*importers, path))
            for name in statement[1].replace(",", " ").split():
                if name not in exports[target]:
                    raise BundleError(f"{path} imports {name}, which {target.name} lacks.")
            return f"const {{{statement[1]}}} = {module};"

        if path not in exports:
            source = IMPORT.sub(link, path.read_text("utf-8"))
            names = EXPORT.findall(source)
            source = EXPORT.sub("", source)
            if other := OTHER_FORM.search(source):
                raise BundleError(f"{path}: the referee cannot load `{other[0].strip()}`.")
            exports[path] = names
            definitions.append(f"(() => {{\n{source}\nreturn {{{', '.join(names)}}};\n}})()")
        return f"$modules[{list(exports).index(path)}]"

    module = add(entry.resolve(), ())
    body = "".join(f"$modules.push({definition});\n" for definition in definitions)
    return f'(() => {{\n"use strict";\nconst $modules = [];\n{body}return {module};\n}})()'

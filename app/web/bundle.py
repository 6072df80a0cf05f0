"""Joins ES modules into one plain script.

The referee's V8 loads no modules, and neither does an exported page that is opened from disk.
"""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

COMMENT = re.compile(r"/\*\*.*?\*/|^[ \t]*//[^\n]*", re.MULTILINE | re.DOTALL)
IMPORT = re.compile(r'^import \{([\w$,\s]*)\} from "(\.\.?/[^"]+)";', re.MULTILINE)
EXPORT = re.compile(
    r"^export (?=(?:async function|function\*?|const|class) ([\w$]+))", re.MULTILINE
)
OTHER_FORM = re.compile(r"^[ \t]*(?:import|export)\b(?![(.]).*", re.MULTILINE)
LATER_IMPORT = re.compile(r'(?<![\w$.])import\((?=["`]([^"`]+)["`]\))')
TEMPLATE_GAP = re.compile(r"\$\{[^}]*\}")
FILE_ADDRESS = re.compile(r'new URL\("([^"]+)", import\.meta\.url\)')

# A module runs when it is first asked for, and only then. One that was not there to be joined,
# such as the rules of a later release, is fetched.
LOADER = """\
const $loaded = {};
const $module = (name) => ($loaded[name] ??= $definitions[name]());
const $import = async (from, path) => {
  const name = new URL(path, `file:///${from}`).pathname.slice(1);
  return name in $definitions ? $module(name) : import(new URL(name, $address));
};
"""


class BundleError(Exception):
    """A module is written in a way that might not run, once joined, as it does in a browser."""


class Bundle:
    """A module under `root` with all that it imports, at once or later.

    `stand_ins` maps a module to another that takes its place. Addresses that are relative to a
    module stay right if the script is put in `root`. Without `joins_later`, a module that is asked
    for with `import()` is fetched instead. It gets its own copy of whatever it imports, so that
    must keep no state.
    """

    def __init__(
        self,
        root: Path,
        entry: str,
        stand_ins: Mapping[str, str] | None = None,
        *,
        joins_later: bool = True,
    ) -> None:
        self._joins_later = joins_later
        self._root = root.resolve()
        self._stand_ins = stand_ins or {}
        self._exports: dict[str, list[str]] = {}
        self._entry = entry
        self._wanted = [entry]
        self.modules: dict[str, str] = {}  # each one's code, by its path under the root
        self.files: set[Path] = set()  # the other files and folders whose addresses they hold
        for name in self._wanted:
            self._add(name, ())

    def expression(self) -> str:
        """Return an expression that runs the entry, and whose value is what that exports."""
        lines = [f"{json.dumps(name)}() {{\n{code}\n}}," for name, code in self.modules.items()]
        return (
            '(() => {\n"use strict";\n'
            "const $address = globalThis.document?.currentScript?.src;\n"
            + "\n".join(["const $definitions = {", *lines, "};", LOADER])
            + f"return $module({json.dumps(self._entry)});\n}})()"
        )

    def _add(self, name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise BundleError(f"{name} imports itself, by way of {importers[-1]}.")
        if name in self.modules:
            return
        path = self._root / name

        def link(statement: re.Match[str]) -> str:
            target = self._name(path.parent / statement[2])
            target = self._stand_ins.get(target, target)
            self._add(target, (*importers, name))
            pairs = [each.split()[::2] for each in statement[1].split(",") if each.strip()]
            for imported, *_ in pairs:
                if imported not in self._exports[target]:
                    raise BundleError(
                        f"{name} imports {imported}, which {Path(target).name} lacks."
                    )
            return (
                f"const {{ {', '.join(map(': '.join, pairs))} }} = $module({json.dumps(target)});"
            )

        def link_later(call: re.Match[str]) -> str:
            if self._joins_later:
                self._wanted += self._matching(path.parent, call[1])
            return f"$import({json.dumps(name)}, "

        def locate(address: re.Match[str]) -> str:
            self.files.add((path.parent / address[1]).resolve())
            return f'new URL("{address[1]}", new URL({json.dumps(name)}, $address))'

        source = IMPORT.sub(link, COMMENT.sub("", path.read_text("utf-8")))
        source = FILE_ADDRESS.sub(locate, LATER_IMPORT.sub(link_later, source))
        self._exports[name] = EXPORT.findall(source)
        source = EXPORT.sub("", source)
        if other := OTHER_FORM.search(source):
            raise BundleError(f"{name}: a joined script cannot load `{other[0].strip()}`.")
        code = "\n".join(line for line in source.splitlines() if line.strip())
        self.modules[name] = f"{code}\nreturn {{ {', '.join(self._exports[name])} }};"

    def _matching(self, folder: Path, written: str) -> list[str]:
        """List the modules that an `import()` may mean. A `${…}` in it may stand for anything."""
        if "${" not in written:
            return [self._name(folder / written)]
        pattern = re.compile(".*".join(map(re.escape, TEMPLATE_GAP.split(written))))
        return [
            self._name(path)
            for path in sorted(self._root.rglob("*.js"))
            if pattern.fullmatch(Path(os.path.relpath(path, folder)).as_posix())
        ]

    def _name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self._root)).as_posix()

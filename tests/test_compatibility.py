"""The check that `make lint` runs against MDN's data finds what old browsers lack, and no more."""

import re
import subprocess

import pytest

from tests.support import ROOT, node

# Each line that must be reported ends with a comment that says "new".
STYLES = """
a { contain-intrinsic-size: 1px; } /* new */
a:has(b) { inset: 0; } /* new */
a { color: color-mix(in srgb, red, blue); } /* new */
a { grid-template-rows: subgrid; } /* new */
a { height: 2lh; } /* new */
a { & b { top: 0; } } /* new */
@media (width > 1px) { a { top: 0; } } /* new */
a { user-select: none; } /* new */
a { -webkit-user-select: none; user-select: none; }
a:is(b) { height: 100dvh; width: min(1cqw, 1px); }
@supports (height: 1lh) { a { height: 1lh; } }
@media (min-width: 1px) { a { top: 0; } }
"""
SCRIPT = r"""
Object.groupBy([], String); // new
[1].toSorted(); // new
new Map().keys().map(String); // new
new Set().union(new Set()); // new
URL.canParse(""); // new
document.body.showPopover(); // new
document.body.ariaLabel = ""; // new
requestIdleCallback(String); // new
new OffscreenCanvas(1, 1); // new
document.body.addEventListener("scrollend", String); // new
/(?<=a)b/.test(""); // new
export class Ours { static {} } // new
new Request("").body; // new
new Response("").body;
({ toSorted() {} }).toSorted();
[1].map(String).findLast(Boolean);
document.body.addEventListener("pointerdown", () => structuredClone(new URL("")));
"""


def test_features_that_are_too_new_are_named_by_line(tmp_path):
    if not (ROOT / "node_modules/@mdn").exists():
        pytest.skip("MDN's data is not installed: get Node.js 20+, then `npm install`")
    expected = set()
    for name, source in {"sample.css": STYLES, "sample.js": SCRIPT}.items():
        (tmp_path / name).write_text(source)
        lines = enumerate(source.split("\n"), 1)
        expected |= {f"{name}:{number}" for number, line in lines if re.search("[/*] new", line)}

    command = [node(), ROOT / "tools/compatibility/check.js", "."]
    check = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert check.returncode == 1
    assert set(re.findall(r"^sample\.\w+:\d+", check.stdout, re.MULTILINE)) == expected, (
        check.stderr
    )

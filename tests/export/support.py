"""Run the reader in Node, and look inside exports."""

import json
import subprocess
from pathlib import Path

from app.export.hiding import OPPOSITES
from tests.support import node

READER = Path(__file__).with_name("reader.js")


def in_reader(job, cases, **more):
    request = json.dumps({"job": job, "cases": cases, **more})
    result = subprocess.run([node(), READER], input=request, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def plain(state):
    flags, values = sorted(state.flags), dict(state.values)
    return {"view": state.view, "closeup": state.closeup, "flags": flags, "values": values}


def contents(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def unscrambled(script):
    return json.loads(script.decode().partition(" = ")[2].removesuffix(";\n")).translate(OPPOSITES)

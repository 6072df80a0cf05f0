"""Runs the JavaScript unit tests in tests/js."""

import subprocess

import pytest

from tests.support import ROOT, node

FILES = sorted((ROOT / "tests/js").rglob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_passes_in_node(file):
    result = subprocess.run([node(), "--test", file], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr

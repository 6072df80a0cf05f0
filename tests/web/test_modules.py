import re

import pytest

from app.web import modules


@pytest.mark.parametrize("path", ["/banner"])
def test_a_page_names_every_module_that_its_scripts_import(client, path):
    page = client.get(path).text
    named = re.findall(r'"/static/\w+/(js/[^"]+)"', page)
    assert set(named) == set(modules.with_imports(*named))


def test_imports_are_followed_in_every_form_and_only_once(tmp_path, monkeypatch):
    (tmp_path / "page").mkdir()
    (tmp_path / "page/main.js").write_text(
        'import {\n  a,\n  b as c,\n} from "../a.js";\nimport "./b.js";\n'
        '/** @import { T } from "./types.js" */\nconst later = import("./later.js");\n'
    )
    (tmp_path / "a.js").write_text('export * from "./page/b.js";\nexport const s = "./no.js";\n')
    (tmp_path / "page/b.js").write_text('import * as main from "./main.js";\n')
    monkeypatch.setattr(modules, "FOLDER", tmp_path)
    assert modules.with_imports("page/main.js") == ["page/main.js", "a.js", "page/b.js"]

"""The page refuses a name at once, and must agree with the server about which."""

import json
import random
import subprocess

from app.arcade.names import read_name
from app.web.errors import RefusalError
from tests.support import ROOT, node

PIECES = [
    *(
        "x",
        "x" * 9,
        "x" * 19,
        "🦀",
        "李",
        "प्रि",
        "e\u0301",
        "\u0316" * 30,
        "\u1112\u1161",
        "\ufe0f",
    ),
    *" \t\x1c\x85\xa0\u2028\u3000\u3164\u2800\U0001d159\xad\u061c\u200b\u200f\ufeff",
    *"\u180e\u200c\u200d\U000e0067\0\x9b\ud800\u202e\u2065\ufdd0\uffff\U000e0001\U000e0fff",
]


def is_accepted(name):
    try:
        return bool(read_name(name))
    except RefusalError:
        return False


def test_the_page_and_the_server_accept_the_same_names():
    dice = random.Random(587)
    names = ["".join(dice.choices(PIECES, k=dice.randint(0, 5))) for _ in range(5000)]
    script = f"""
        import {{nameProblem}} from "{(ROOT / "app/static/js/engine/scores/names.js").as_uri()}";
        console.log(JSON.stringify({json.dumps(names)}.filter((name) => !nameProblem(name))));
    """
    output = subprocess.check_output([node(), "--input-type=module"], input=script.encode())
    accepted = [name for name in names if is_accepted(name)]
    assert json.loads(output) == accepted
    assert 500 < len(accepted) < 4500

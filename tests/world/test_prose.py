from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.world import load_world
from app.world.bidi import directed
from app.world.load import read_world
from app.world.problems import Problems
from app.world.prose import as_markdown, plain_text, to_html
from tests.worlds import HEAD, write_world

HEAD_2 = HEAD.replace("format = 1", "format = 2")


def world_with(folder, text, head=HEAD_2):
    return write_world(folder, f"[views.a-1]\npicture = \"a.jpg\"\ntext = '''\n{text}'''", head)


def shown(file):
    world = load_world(file)
    text = world.views["a-1"].looks[0].text
    return str(to_html(text, world, lambda picture: f"/at/{picture.name}")).strip()


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("*soft* and **loud**", "<em>soft</em> and <strong>loud</strong>"),
        ("- one\n- two", "<li>one</li>\n<li>two</li>"),
        ("Roses are red,\nviolets are not.", "red,<br>\nviolets"),
        ("    Indented,\n    as in the file.\n\n    Next.", 'file.</p>\n<p dir="auto">Next.'),
        ("Room\u00a0587", "Room\u00a0587"),
        ("3. one\n4. two", '<ol start="3" dir="auto">\n<li>one</li>'),
        ("Buy:\n- 3 eggs\n- a 2-pint jug", "<li>3 eggs</li>\n<li>a 2-pint jug</li>"),
        ("- fruit\n  - fig\n  - lime\n- nuts", 'fruit\n<ul dir="auto">\n<li>fig</li>'),
        ("**R**ed, *O*range, bl**u**e", "<strong>R</strong>ed, <em>O</em>range, bl<strong>u<"),
        ("**2*3*4** is *24*.", "<strong>2*3*4</strong> is <em>24</em>."),
        ("***Both***", "<em><strong>Both</strong></em>"),
        ("これは*大事*です", "<em>大事</em>"),
        ("[1]: a footnote", "[1]: a footnote"),
        ("[us](https://example.org)", 'href="https://example.org" target="_blank" rel="noopener"'),
        ("![A map](A.JPG)", '<img src="/at/a.jpg" alt="A map" width="800" height="600">'),
        ("<script>alert(1)</script>", "&lt;script&gt;"),
    ],
)
def test_format_2_text_is_markdown(tmp_path, text, part):
    assert part in shown(world_with(tmp_path, text))


@pytest.mark.parametrize(
    "address", ["javascript:alert(1)", "JaVa&#83;cript:x", "data:image/png;base64,x", "/room"]
)
def test_only_web_mail_and_telephone_links_are_links(tmp_path, address):
    assert "href" not in shown(world_with(tmp_path, f"[here]({address}) <{address}>"))


def test_a_link_that_will_not_work_is_pointed_out(tmp_path):
    problems = Problems(world_with(tmp_path, "[us](www.example.org)"))
    read_world(problems)
    assert [(each.is_fatal, each.key_path[-1]) for each in problems.found] == [(False, "text")]


def test_format_1_text_stays_plain(tmp_path):
    html = shown(world_with(tmp_path, "*a*\n<b>\n\n- c", HEAD))
    assert html == '<p dir="auto">*a* &lt;b&gt;</p>\n<p dir="auto">- c</p>'


def one_paragraph(html):
    inside = html.removeprefix('<p dir="auto">').removesuffix("</p>").replace("<br>", "")
    assert "<" not in inside
    return unescape(inside)


CLUES = [
    *("What is 2*3*4?", "a*b*c", "(a+b)*(c+d)*(e+f)", "2**3**4", "x**2 + y**2", "c*t and d*g"),
    *("*123*456#", "* * *", "***", "*-*-*", "_ _ _ _", "---", "Title\n===", "__init__"),
    *("c_t, _at and ca_", "7. red\n2. blue\n9. green", "1. a\n1. b", "1) a\n2) b", "1953. A year"),
    *("07. a\n08. b", "- 5 + 3 = ?", "- 5 + 3\n- x - 1", "12\n+ 5\n+ 3", "- . -\n- - .", "> 100"),
    *("# of legs", "`a` and ``b``", "```\nx\n```", "&amp; &#65;", "[a+b](c+d)", "<a@b.org>"),
    *(r"C:\Users\.ssh", r"\(x\) \/\/", "a\\\nb"),
]


@pytest.mark.parametrize("clue", CLUES)
def test_a_clue_is_shown_as_typed(tmp_path, clue):
    assert one_paragraph(shown(world_with(tmp_path, clue))) == clue


@pytest.mark.parametrize(
    ("escaped", "plain"),
    [
        (r"2\*3\*4 \_a\_ \`b\` \[c](d) \<e> \&amp; C:\\x", r"2*3*4 _a_ `b` [c](d) <e> &amp; C:\x"),
        (r"7\. red 2\) blue 9\.", "7. red 2) blue 9."),
        *((f"\\{sign} 5", f"{sign} 5") for sign in "#>+~-"),
    ],
)
def test_text_that_the_released_upgrade_escaped_looks_as_before(tmp_path, escaped, plain):
    assert one_paragraph(shown(world_with(tmp_path, escaped))) == plain


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"*\\_[]!a \n", "\n- a", "\n1. a", "\n2. b", "(tel:1)", "**"])))
def test_any_plain_text_can_be_written_as_markdown(pieces):
    text = "".join(pieces)
    assert plain_text(as_markdown(text)) == " ".join(text.split())


@pytest.mark.parametrize("last", ["x", "*x*", "- x\n  - y"])
def test_a_program_keeps_its_indentation(tmp_path, last):
    program = f"for i in a:\n    if i:\n\t\tprint(i)\n\n    i = 0\n  {last}"
    html = shown(world_with(tmp_path, as_markdown(program))).replace("\u00a0", "·")
    assert "for i in a:<br>\n····if i:<br>\n········print(i)</p>" in html
    assert f">····i = 0<br>\n··{last[:3]}" in html


def test_indentation_makes_no_difference_to_a_formula(tmp_path):
    html = shown(world_with(tmp_path, "$$\n  \\frac\n  {a}\n  {b}\n$$"))
    assert "<mfrac>" in html
    assert html == shown(world_with(tmp_path, "$$\n\\frac\n{a}\n{b}\n$$"))


def test_plain_text_is_escaped_only_if_it_would_change():
    assert as_markdown("2*3*4 - [a]") == "2*3*4 - [a]"
    assert as_markdown("*a*") == r"\*a\*"


def with_visible_isolates(text):
    return text.translate(str.maketrans("\u2066\u2069\u200f", "«»→"))


@pytest.mark.parametrize(
    "label",
    [
        *("כמה זה «12 - 5»?", "«-5»", "קר: «-5°C»", "«12 - 5 = ?»", "פתרו «2(x + 1) = 8 cm» מהר"),
        *("ב-5 במאי", "(ראו «5 + 3»)", "הנקודה «(3, -4)»", "«1 1/2» כוסות", "1, 2, 3 ועוד"),
        *("«3 × 4 =» כמה", "יון «Cl-» אחד", "→Wi-Fi هو الحل", "١٢ - ٥", "New York"),
    ],
)
def test_sums_in_a_right_to_left_label_are_isolated(label):
    typed = label.translate(str.maketrans("", "", "«»→"))
    assert with_visible_isolates(directed(typed, "rtl")) == label


def test_a_left_to_right_world_isolates_only_in_right_to_left_text():
    assert directed("12 - 5", "ltr") == "12 - 5"
    assert with_visible_isolates(directed("זה 12 - 5", "ltr")) == "זה «12 - 5»"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("DNA هو الحل", '<p dir="rtl">DNA هو الحل</p>'),
        ("All in English.", '<p dir="auto">All in English.</p>'),
        ("זה **12** - 5\n-3", '<p dir="rtl">זה «<strong>12</strong> - 5»<br>\n«-3»</p>'),
    ],
)
def test_paragraphs_of_a_right_to_left_world(tmp_path, text, html):
    file = world_with(tmp_path, text, f'language = "ar"\n{HEAD_2}')
    assert with_visible_isolates(shown(file)) == html


def test_a_sum_in_a_nudge_is_isolated(tmp_path):
    hotspot = '{ label = "A", set = "a", nudge = "זה 9 - 4" }'
    body = f'[views.a-1]\npicture = "a.jpg"\nhotspots = [{hotspot}]'
    world = load_world(write_world(tmp_path, body, HEAD_2))
    assert [with_visible_isolates(row.nudge) for row in world.rows if row.nudge] == ["זה «9 - 4»"]

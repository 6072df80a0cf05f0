"""A SCORM package in scorm-again, which checks each call as a learning platform would."""

import json
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from app.sites.export import export_world
from tests.browser.export.support import (
    Framed,
    carries,
    do,
    try_code,
    win_the_medal,
    write_frame_page,
    write_harbour,
)
from tests.browser.room import is_at
from tests.room.drawn_world import write_drawn_world
from tests.room.museum import write_museum
from tests.support import ROOT

RUNTIME = ROOT / "node_modules/scorm-again/dist/scorm12.min.js"
# Starts the runtime on what the course holds, and notes each call with the error that it left.
PLATFORM = """<script src="scorm12.min.js"></script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(%s);
  window.calls = [];
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...values) => {
      const answer = call(...values);
      calls.push([name, ...values, API.LMSGetLastError()]);
      return answer;
    };
  }
</script>"""


class Course:
    def __init__(self, page, host, world, name):
        self.page, self.host, self.name = page, host, name
        export_world(world, host.folder / f"{name}.zip", scorm=True)
        with zipfile.ZipFile(host.folder / f"{name}.zip") as package:
            package.extractall(host.folder / name)

    def launch(self, earlier=None, mode="normal"):
        """Open the package, with what a platform keeps of an earlier session."""
        kept = {}
        if earlier:
            core = {key: earlier["core"][key] for key in ("lesson_status", "score")}
            kept = {
                "suspend_data": earlier["suspend_data"],
                "core": core | {"entry": "resume", "lesson_mode": mode},
            }
        head = PLATFORM % json.dumps({"cmi": kept})
        write_frame_page(self.host.folder / "course.html", f"{self.name}/index.html", head)
        self.page.goto(f"{self.host.address}/course.html?{id(kept)}{len(head)}")
        return Framed(self.page)

    def leave(self):
        """Close the package, check every call that it made, and return what the course holds."""
        self.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        self.page.wait_for_function("calls.at(-1)[0] === 'LMSFinish'")
        calls = self.page.evaluate("calls")
        assert [call for call in calls if call[-1] != "0"] == []
        assert [call for call in calls if not all(isinstance(each, str) for each in call)] == []
        ends = [call[0] for call in calls if call[0] in ("LMSInitialize", "LMSFinish")]
        assert ends == [calls[0][0], calls[-1][0]] == ["LMSInitialize", "LMSFinish"]
        assert self.page.evaluate("Object.keys(localStorage).filter(key => /save/.test(key))") == []
        return self.page.evaluate("JSON.parse(JSON.stringify(API.renderCMIToJSONObject().cmi))")


@pytest.fixture
def course(page, host):
    if not RUNTIME.exists():
        pytest.skip("scorm-again is not installed: get Node.js 20+, then `npm install`")
    shutil.copy(RUNTIME, host.folder)
    return lambda world, name: Course(page, host, world, name)


def grade(held):
    return held["core"]["lesson_status"], held["core"]["score"]["raw"]


def answers(held):
    puzzles = held["interactions"].values()
    return {each["id"]: (each["student_response"], each["result"]) for each in puzzles}


def test_a_pupil_resumes_and_never_loses_a_grade(course, tmp_path):
    harbour, lock = course(write_harbour(tmp_path / "world"), "course"), "quay-1-open-the-chest"
    room = harbour.launch()
    try_code(room, "1066")
    expect(room.locator("#reply")).to_contain_text("not the code")
    expect(room.locator("#saving")).to_have_count(0)
    room.get_by_role("link", name="Man the gun").click()
    win_the_medal(room.frame_locator("dialog iframe"))
    carries(room, "A medal")
    do(room, "right", "quay-2")
    held = harbour.leave()
    assert (grade(held), held["core"]["exit"]) == (("incomplete", "0"), "suspend")
    assert answers(held) == {lock: ("1066", "wrong")}

    room = harbour.launch(held)
    is_at(room, "quay-2")
    carries(room, "A medal")
    do(room, "left", "quay-1")
    try_code(room, "1851")
    carries(room, "A rope")
    held = harbour.leave()
    assert (grade(held), answers(held)) == (
        ("incomplete", "50"),
        {lock: ("1066 | 1851", "correct")},
    )

    room = harbour.launch(held)
    do(room, "right", "quay-2")
    do(room, "board", "sea")
    room.locator("summary", has_text="Start again").click()
    do(room, "restart", "quay-1")
    try_code(room, "1")
    expect(room.locator("#reply")).to_contain_text("not the code")
    held = harbour.leave()
    assert (grade(held), answers(held)) == (
        ("completed", "100"),
        {lock: ("1066 | 1851", "correct")},
    )

    room = harbour.launch(held, mode="review")
    expect(room.get_by_text("Nothing that you do now is recorded.")).to_be_visible()
    do(room, "right", "quay-2")
    assert harbour.leave()["suspend_data"] == held["suspend_data"]

    harbour.page.goto(f"{harbour.host.address}/course/index.html")
    expect(harbour.page.get_by_text("not recording your results")).to_be_visible()


def test_a_tour_is_graded_by_how_much_was_seen(course, tmp_path):
    museum = course(write_museum(tmp_path / "museum"), "tour-course")
    room = museum.launch()
    do(room, "forward", "ships-1")
    do(room, "up", "attic-1")
    # Three of five locations, and not its one puzzle.
    assert grade(museum.leave()) == ("incomplete", "50")


def test_a_pupil_has_the_same_draws_in_their_next_session(page, course, tmp_path):
    lesson = course(write_drawn_world(tmp_path), "drawn-course")
    lesson.launch()
    rug = page.frame_locator("iframe").get_by_text("A rug is")
    asked = rug.inner_text()
    held = lesson.leave()
    lesson.launch(held)
    expect(rug).to_have_text(asked)
    before, after = (json.loads(it["suspend_data"]) for it in (held, lesson.leave()))
    assert before["progress"]["seed"] == after["progress"]["seed"]

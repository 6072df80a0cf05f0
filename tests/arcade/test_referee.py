"""The referee's loading of modules, and the bounds on its work."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from py_mini_racer import MiniRacer

from app.arcade import referee
from app.arcade.rules_script import join_rules
from app.games import GAMES
from app.web.bundle import BundleError
from tests.arcade.support import play


@pytest.fixture
def bundled(tmp_path):
    """Write modules into a rules folder, and join them from index.js."""
    folder = tmp_path / "rules/v1"
    folder.mkdir(parents=True)
    (tmp_path / "view.js").write_text("export const a = 1;")

    def join(**modules):
        for name, source in modules.items():
            (folder / f"{name}.js").write_bytes(source.encode())
        return join_rules(tmp_path, "rules/v1/index.js")

    return join


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_version_of_the_rules_loads(game):
    for version in range(1, game.rules + 1):
        assert referee.Referee().replay(game.name, version, 2**32 - 1, []).ticks > 60


def test_modules_keep_their_own_names_and_run_once(bundled, monkeypatch):
    script = bundled(
        index='import {\r\n  next,\r\n  Box,\r\n} from "./a.js";\r\n'
        'import { first } from "./b.js";\r\n'
        '/** @import { X } from "./types.js" */\r\n'
        "const count = 10;\r\n"
        "export const replay = () => ({score: [first, next(), count], ticks: new Box().size});",
        a="let count = 0;\nexport function next() { return ++count; }\n"
        "export class Box { size = 3 }",
        b='import { next } from "./a.js";\nexport const first = next(); // no line end',
    )
    monkeypatch.setattr(referee, "rules_script", lambda *_: script)
    assert referee.Referee().replay("defend", 1, 0, []) == ([1, 2, 10], 3)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export default 1;", "cannot load `export default 1;`"),
        ("export let n = 1;", "cannot load"),
        ('import * as a from "./a.js";', "cannot load"),
        ('import { a } from "lodash";', "cannot load"),
        ('import { b } from "./a.js";', "imports b, which a.js lacks"),
        ('import { a } from "./index.js";', "imports itself"),
        ('import { a } from "../../view.js";', "not in a versioned rules folder"),
    ],
)
def test_other_kinds_of_module_are_refused(bundled, source, cause):
    with pytest.raises(BundleError, match=cause):
        bundled(index=source, a="export const a = 1;")


# mini-racer may report the end of the interrupted script after its context has closed.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_replay_that_runs_out_of_time_is_worth_retrying(client, clock, monkeypatch):
    body = play(client, clock)
    with monkeypatch.context() as slow:
        slow.setattr(referee, "TIMEOUT_SECONDS", 0.05)
        slow.setattr(referee, "rules_script", lambda *_: "{replay() { for (;;); }}")
        response = client.post("/api/scores", json=body)
    assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
    assert client.post("/api/scores", json=body).status_code == 201


def test_replays_run_one_at_a_time_and_a_full_queue_leaves_the_room_free(app, clock, monkeypatch):
    body = play(app.test_client(), clock, name=None)
    finish, running, at_most = threading.Event(), set(), []

    class HeldRacer(MiniRacer):
        def execute(self, *arguments, **options):
            running.add(self)
            finish.wait()
            at_most.append(len(running))
            running.remove(self)
            return super().execute(*arguments, **options)

    monkeypatch.setattr(referee, "MiniRacer", HeldRacer)
    with ThreadPoolExecutor(11) as pool:
        posts = [pool.submit(app.test_client().post, "/api/scores", json=body) for _ in range(11)]
        try:
            turned_away = next(as_completed(posts, timeout=60)).result()
            room = app.test_client().get("/room")
        finally:
            finish.set()
    assert (turned_away.status_code, turned_away.headers["Retry-After"]) == (503, "2")
    assert room.status_code == 200
    assert sorted(post.result().status_code for post in posts) == [200] * 10 + [503]
    assert max(at_most) == 1

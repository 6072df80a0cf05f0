"""Replies, hints, waits and the grade, as a pupil with no scripts meets them."""

import re

from itsdangerous import URLSafeTimedSerializer

from tests.teaching.lesson import HEAD, Pupil


def outcomes(page):
    return re.findall(r'data-outcome="([\w-]+)"', page)


def test_nothing_is_sent_before_it_is_due(pupil):
    for secret in ("give out", "breathe", "Photosynthesis", "Canberra", "Sydney", "the answer"):
        assert secret not in pupil.page


def test_an_expected_mistake_has_its_reply_until_the_next_action(pupil):
    assert "Plants <em>give out</em> oxygen." in pupil.answer("gas", "Oxygen")
    page = pupil.answer("city", " sao  PAULO")
    assert "That is in Brazil." in page
    assert "give out" not in page
    assert "mistake" not in pupil.answer("city", "Perth")


def test_hints_come_one_at_a_time_and_then_the_answer(pupil):
    assert "two words" not in pupil.ask("gas", "2")
    assert "The answer" not in pupil.ask("gas", "answer")
    pupil.ask("gas", "1")
    page = pupil.ask("gas", "1")
    assert ("breathe" in page, "two words" in page, "Show the answer" in page) == (
        True,
        False,
        False,
    )
    assert "Show the answer (no points)" in pupil.ask("gas", "2")
    assert "The answer" in pupil.ask("gas", "answer")
    assert "Photosynthesis" in pupil.answer("gas", "Carbon dioxide")
    assert "Photosynthesis" not in pupil.answer("city", "Canberra")


def test_the_rooms_hint_offers_those_of_the_next_puzzle(pupil):
    pupil.answer("city", "Canberra")
    form = re.search('<form class="help" id="([^"]+)"', pupil.page)[1]
    assert f'form="{form}" name="help" value="1"' in pupil.ask_hint(1).html
    pupil.ask("gas", "1")
    assert f'form="{form}" name="help" value="2"' in pupil.ask_hint(1).html
    pupil.ask("gas", "2")
    assert "hint-offer" not in pupil.ask_hint(1).html


def test_the_wait_grows_to_a_cap(pupil):
    waits = []
    for number in range(12):
        pupil.answer("city", f"guess {number}", after=30)
        waits.append(pupil.wait)
    assert waits == [0, 5, 10, 20] + [30] * 8


def test_a_try_during_a_wait_is_not_judged_and_other_puzzles_go_on(pupil):
    pupil.answer("city", "Perth")
    pupil.answer("city", "Darwin")
    pupil.answer("gas", "Helium")
    page = pupil.answer("city", "Canberra", after=4)
    assert ("too soon" in page, 'value="Canberra"' in page, pupil.wait) == (True, True, 1)
    assert "1 of 2 solved" in pupil.answer("gas", "Carbon dioxide")
    assert "2 of 2 solved" in pupil.answer("city", "Canberra", after=1)


def test_a_clock_that_is_set_back_locks_nobody_out(pupil):
    pupil.answer("city", "Perth")
    pupil.answer("city", "Darwin")
    assert "1 of 2 solved" in pupil.answer("city", "Canberra", after=-3600)


def test_an_empty_or_repeated_try_costs_nothing(pupil):
    pupil.answer("gas", " ")
    pupil.answer("gas", "\u3000")
    pupil.answer("gas", "Carbon dioxide")
    for _ in range(4):
        assert "only the largest" in pupil.answer("city", "Sydney")
    assert pupil.wait == 0
    pupil.answer("city", "Canberra")
    page = pupil.leave()
    assert outcomes(page) == ["first-try", "later"]
    assert re.findall(r'class="solution".*?<bdi>(.*?)<', page) == ["Carbon dioxide", "Canberra"]
    assert "A first try earns 100, a later try 25, and a shown answer 0." in page
    assert "62 out of 100" in page


def test_after_three_tries_the_answer_ends_the_wait_and_earns_nothing(pupil):
    for option in ("Oxygen", "Helium", "Nitrogen", "Carbon dioxide"):
        pupil.answer("gas", option, after=10)
    for guess in ("a", "b", "c"):
        assert "Show the answer" not in pupil.page
        pupil.answer("city", guess, after=10)
    assert "Canberra" in pupil.ask("city", "answer")
    pupil.answer("city", "Canberra")
    page = pupil.leave()
    assert outcomes(page) == ["later", "with-answer"]
    assert "12 out of 100" in page


def test_a_second_run_says_that_it_is_one(pupil):
    pupil.answer("city", "Perth")
    pupil.post(action="restart")
    pupil.post(action="restart")
    pupil.answer("gas", "Carbon dioxide")
    pupil.answer("city", "Canberra")
    page = pupil.leave()
    assert "100 out of 100" in page
    assert "This was attempt 2," in page


def test_a_world_without_the_keys_has_no_wait_no_grade_and_shows_no_answer(tmp_path, clock):
    pupil = Pupil(tmp_path, clock, HEAD)
    for guess in "abcde":
        pupil.answer("city", guess)
    assert "Canberra" not in pupil.ask("city", "answer")
    pupil.answer("city", "Canberra")
    assert " solved" not in pupil.answer("gas", "Carbon dioxide")
    page = pupil.leave()
    assert ('data-kind="ending"' in page, outcomes(page)) == (True, [])


def test_a_turn_signs_the_cookie_once(pupil, monkeypatch):
    signed, dumps = [], URLSafeTimedSerializer.dumps
    monkeypatch.setattr(URLSafeTimedSerializer, "dumps", lambda *it: signed.append(1) or dumps(*it))
    assert "Expires=" in pupil.post(action="city", code="Perth").headers["Set-Cookie"]
    assert len(signed) == 1

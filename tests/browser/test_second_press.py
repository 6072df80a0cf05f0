"""A doubled press acts once, on any page, unless its control asks for every press."""

import pytest

from tests.browser.room import PHONE

# The first button gives way to another when it is pressed, as Save and Resume do.
CONTROLS = """() => {
  document.querySelector("main").innerHTML =
    '<p><button id="first">First</button><button id="second" hidden>Second</button></p>' +
    '<p><button id="rapid" data-rapid>Rapid</button></p><textarea></textarea>' +
    '<label>Title <input id="field"></label>';
  window.pressed = [];
  addEventListener("click", ({ target }) => pressed.push(target.id));
  first.onclick = () => {
    [first.hidden, second.hidden] = [true, false];
    second.focus();
  };
}"""


def press_twice(page, selector, device):
    """Press twice, 0.1 s apart by the events' own clock, however slow the machine is."""
    box = page.locator(selector).bounding_box()
    point = {"x": box["x"] + 9, "y": box["y"] + 9}
    page.focus(selector)
    send = page.context.new_cdp_session(page).send
    start = page.evaluate("Date.now() / 1000")
    for count in (1, 2):
        when = {"timestamp": start + count / 10}
        if device == "mouse":
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": count}
                send("Input.dispatchMouseEvent", click | point | when)
        elif device == "touch":
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | when)
        else:
            key = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
            for kind in ("keyDown", "keyUp"):
                send("Input.dispatchKeyEvent", {"type": kind} | key | when)


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard"])
def test_a_second_press_counts_only_on_a_rapid_control(new_page, device):
    page = new_page(**PHONE) if device == "touch" else new_page()
    page.goto("/scores")
    page.evaluate(CONTROLS)
    press_twice(page, "#first", device)
    page.keyboard.press("Shift")
    press_twice(page, "#rapid", device)
    page.wait_for_function("() => pressed.length >= 3")
    assert page.evaluate("pressed") == ["first", "rapid", "rapid"]

    page.type("textarea", "a\n\nb")
    assert page.input_value("textarea") == "a\n\nb"


def test_a_field_inside_a_label_takes_every_press(page):
    page.goto("/scores")
    page.evaluate(CONTROLS)
    page.type("#field", "Cells – Year  7")
    assert page.input_value("#field") == "Cells – Year  7"
    press_twice(page, "#field", "mouse")
    page.keyboard.type("Atoms")
    assert page.input_value("#field") == "Atoms – Year  7"


def test_a_press_straight_after_a_drag_counts(page):
    page.goto("/scores")
    page.evaluate(CONTROLS)
    page.evaluate("() => { first.onpointerdown = () => pressed.push('down') }")
    box = page.locator("#first").bounding_box()
    send = page.context.new_cdp_session(page).send
    now = page.evaluate("Date.now() / 1000")
    for kind, across in [("mousePressed", 9), ("mouseReleased", 300)] * 2:
        point = {"x": box["x"] + across, "y": box["y"] + 9, "timestamp": now}
        send("Input.dispatchMouseEvent", {"type": kind, "button": "left", "clickCount": 1} | point)
    assert page.evaluate("pressed").count("down") == 2

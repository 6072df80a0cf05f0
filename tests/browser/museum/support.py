import io

from PIL import Image

WITHOUT_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def screenshot(page, selector):
    box = page.locator(selector).bounding_box()
    return Image.open(io.BytesIO(page.screenshot(clip=box, scale="css"))).convert("RGB")


def touch(page, *steps):
    """Put fingers on the first step's points, move them through the others, and lift them."""
    tools = page.context.new_cdp_session(page)
    for index, points in enumerate([*steps, []]):
        kind = "touchEnd" if not points else "touchMove" if index else "touchStart"
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    tools.detach()

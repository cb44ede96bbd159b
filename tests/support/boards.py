"""Fingers and a mouse on a board game's page."""

from playwright.sync_api import expect

from tests.support.server import Table

TWO_HERE = ["here", "here"]


def steps(server, device):
    return Table(server, device.table).record()["steps"]


def centre(device, selector):
    box = device.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def finger(device, *points):
    """Real touch events, through the DevTools protocol: down at the first point, along the rest, and up.

    The finger has a width, so Chromium moves its click to a button nearby, as on a phone.
    """
    session = device.context.new_cdp_session(device.page)
    for index, (x, y) in enumerate(points):
        touches = [{"x": x, "y": y, "radiusX": 12, "radiusY": 12}]
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def touch(device, *selectors):
    """Tap each with a finger, whether it is legal or not."""
    for selector in selectors:
        device.settle()
        finger(device, centre(device, selector))


def drag(device, origin, target):
    """With a finger on a phone, and otherwise with the mouse."""
    device.settle()
    (x, y), (end_x, end_y) = centre(device, origin), centre(device, target)
    if device.touch:
        finger(
            device, *((x + (end_x - x) * step / 4, y + (end_y - y) * step / 4) for step in (0, 1, 2, 3, 4, 4))
        )
        return
    mouse = device.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(end_x, end_y, steps=4)
    expect(device.page.locator(".ghost")).to_have_count(1)
    mouse.up()


def with_clock(device):
    """A device whose time `later` can move on."""
    device.page.clock.install()
    return device


def later(device):
    """Move past the moment in which the same move again is taken for a double tap."""
    device.page.clock.fast_forward(400)


def is_told(device, text):
    expect(device.page.locator(".toast")).to_contain_text(text)


def smallest_type(device, selector):
    """The size on the screen, in pixels, of the smallest of these SVG texts."""
    return device.page.locator(selector).evaluate_all(
        """(texts) => Math.min(...texts.map((text) => {
          const { a, b } = text.getScreenCTM();
          return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
        }))"""
    )

"""Going through a lesson as a learner does: by what the page points at."""

#: The points to tap for the marked move: the pointer's target, or both ends of each arrow.
POINTED = """(taps) => {
  const find = (name) => ["spot", "move"].map((kind) =>
    document.querySelector(`.lesson [data-${kind}="${name}"]`)).find(Boolean);
  return taps.map((tap) => tap.map((name) => {
    const box = find(name)?.getBoundingClientRect();
    return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }));
}"""
UNDER_THE_POINTER = """() => {
  const target = document.querySelector("[data-marked=tap]");
  if (!target || document.querySelector(".tap-shield")) return null;
  const { top, height } = target.getBoundingClientRect();
  return { x: document.querySelector(".lesson-pointer").getBoundingClientRect().x, y: top + height / 4,
    move: target.dataset.move };
}"""


def open_lesson(device, server, game, rules=None, language="en"):
    query = f"rules={rules}&" if rules else ""
    scenes = server.http.get(f"/api/games/{game}/lesson?{query}language={language}").json()["scenes"]
    device.visit(f"learn?{query}game={game}")
    return scenes


def await_move(device, move):
    device.page.wait_for_function(
        "(text) => document.querySelector('.lesson[data-awaits] .lesson-text')?.textContent === text",
        arg=move["text"],
    )
    device.settle()


def await_done(device):
    device.page.wait_for_selector(".lesson-card[data-done]")


def follow_marks(device, move):
    """Tap along each arrow, and then wherever the pointer is, until the move is made."""
    page = device.page
    arrows = [tap for tap in move["taps"] if len(tap) == 2]
    looked = page.evaluate(POINTED, [move["look"], *arrows])
    assert all(point for tap in looked for point in tap), f"{move} points at nothing: {looked}"
    asked = "(text) => document.querySelector('.lesson[data-awaits] .lesson-text')?.textContent === text"
    for _ in range(40):
        device.settle()
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        if not page.evaluate(asked, move["text"]):
            return
        if page.locator(".sheet").count():  # a move that loses is asked about, as at a table
            page.locator(".sheet .row button").last.click()
        elif point := page.evaluate(UNDER_THE_POINTER):
            device.tap_at(point["x"], point["y"])
        elif arrows:
            tap = arrows.pop(0)
            arrows.append(tap)
            along(device, tap)
        else:
            device.idle()
    raise AssertionError(f"the marks do not lead to {move['actions'][0]}")


def along(device, arrow):
    """A piece that is in hand already, or that moves by one tap, needs only one of the two."""
    held = ".lesson [aria-pressed=true], .lesson [data-move^='to ']"
    for end, point in enumerate(device.page.evaluate(POINTED, [arrow])[0]):
        if end == 0 and device.page.locator(held).count():
            continue
        if end == 1 and not device.page.locator(held).count():
            return
        if point:
            device.tap_at(point["x"], point["y"])


def go_through(device, scenes, seen=lambda scene, stage: None):
    """Every scene, up to the last one's buttons. `seen` is called wherever the learner reads."""
    for scene in scenes:
        for number, move in enumerate(scene["moves"], 1):
            await_move(device, move)
            seen(scene, number)
            follow_marks(device, move)
        await_done(device)
        seen(scene, "done")
        if scene is not scenes[-1]:
            device.page.locator(".controls .primary").click()

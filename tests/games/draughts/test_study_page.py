"""The study board, a file's list, and practice."""

from playwright.sync_api import expect

PROBLEM = '[GameType "20"] [FEN "W:W28,33,38:B18,19,22"] 1. 28x17 *'


def move(device, origin, target):
    device.tap(f"from {origin}")
    device.tap(f"to {target}")


def test_a_variation_with_its_comment_survives_a_reload_and_is_exported(device):
    phone = device().visit("study?rules=international&position=W:W31-50:B1-20")
    tree = phone.page.locator(".tree")
    move(phone, 32, 28)
    expect(phone.page.locator(".candidates li").first).to_be_visible()
    phone.press("To the start")
    expect(tree.locator("[aria-current]")).to_have_count(0)
    move(phone, 33, 29)
    expect(tree.locator(".variation button")).to_have_text("33-29")
    phone.press("Comment, promote or delete")
    phone.page.get_by_label("A comment").fill("<b>sharp</b>")
    phone.press("Promote the variation")
    phone.page.reload()
    expect(tree.locator(".variation button")).to_have_text("32-28")
    expect(tree.locator(".comment")).to_have_text("<b>sharp</b>")
    phone.settle()
    assert phone.serious_violations() == []
    phone.press("Menu")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="PDN").click()
    assert "1. 33-29 {<b>sharp</b>} (1. 32-28)" in download.value.path().read_text()


def test_a_step_back_that_is_asked_for_during_a_move_follows_it(device):
    phone = device().visit("study?rules=international&position=W:W31-50:B1-20")
    held = []
    phone.tap("from 32")
    phone.page.route("**/api/board", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/api/board"):
        phone.tap("to 28")
    phone.press("To the start")
    held[0].continue_()
    expect(phone.page.locator(".tree button")).to_have_text("32-28")
    move(phone, 33, 29)
    expect(phone.page.locator(".tree .variation button")).to_have_text("33-29")


def test_a_file_of_many_games_is_searched_without_accents(device):
    phone, names = device(), ["Čmelák", *"BCDEFG"]
    phone.open_file("games.pdn", "\n".join(f'[White "{name}"] 1. 32-28 2-0' for name in names).encode())
    phone.page.get_by_label("Search the games").fill("cmelak")
    expect(phone.page.locator(".sheet .entry")).to_contain_text(["Čmelák"])
    expect(phone.page.locator(".sheet .entry")).to_have_count(1)


def test_a_files_problem_is_solved_on_the_board(device):
    phone = device()
    phone.open_file("games.pdn", PROBLEM.encode())
    phone.page.get_by_role("button", name="Solve").click()
    expect(phone.page.locator(".task")).to_contain_text("Find the best move")
    move(phone, 28, 17)
    expect(phone.page.locator(".task[data-verdict=good]")).to_be_visible()


def test_a_reviewed_mistake_is_tried_again(device):
    phone = device()
    phone.open_file("games.pdn", b"1. 32-28 18-23 2. 37-32")
    phone.page.get_by_role("button", name="Review").click()
    phone.page.get_by_role("button", name="mistakes again").click(timeout=120_000)
    expect(phone.page.locator(".task")).to_contain_text("37-32")
    move(phone, 37, 32)
    expect(phone.page.locator(".task[data-verdict=bad]")).to_be_visible()
    move(phone, 38, 32)
    expect(phone.page.locator(".task[data-verdict=good]")).to_be_visible()

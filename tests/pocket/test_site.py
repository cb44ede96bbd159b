"""The site on a static host, under a sub-path."""

import pytest
from playwright.sync_api import expect

import truhla
from tests.support.browser import play
from tests.support.lessons import go_through
from tests.support.page_games import sit_down
from tests.support.pocket import PocketVisitor, ask, both_records, phone_at, wait_until_installed
from tests.support.server import eventually
from tests.support.webdriver import BROWSERS
from truhla.pocket.building.runtime import integrity_of

ALWAYS = ("horses", "manille")
REFUSE_WRITES = "if (self.document) IDBObjectStore.prototype.put = () => { throw new DOMException('', '%s') }"


def offline(phone, host):
    wait_until_installed(phone.visit())
    host.cut = True
    phone.page.reload()
    return phone


def play_out(phone, game):
    play(phone, choose=sit_down(phone, game))
    assert truhla.replay(ask(phone, "GET", f"tables/{phone.table}/record")).result


@pytest.mark.timeout(1200)
def test_after_one_visit_it_plays_with_no_network(phone, host, full):
    offline(phone, host)
    expect(phone.page.locator("[data-note='pocket.installed']")).to_be_visible()
    for game in truhla.catalog() if full else ALWAYS:
        play_out(phone, game)


@pytest.mark.full
@pytest.mark.timeout(1200)
@pytest.mark.parametrize("name", BROWSERS)
def test_all_games_play_with_no_network_in_other_browsers(name, host):
    with BROWSERS[name]() as driver:
        visitor = PocketVisitor(driver, host).visit()
        eventually(lambda: visitor.text("[data-note='pocket.installed']"), seconds=120)
        host.cut = True
        for game in truhla.catalog():
            play(visitor, choose=sit_down(visitor, game))
            assert visitor.errors == []


@pytest.mark.full
def test_a_seed_and_its_actions_give_the_servers_record(phone, server):
    phone.visit()
    for game in truhla.catalog():
        hosted, ours = both_records(server, phone, game, most=12)
        assert hosted["steps"]
        assert ours == hosted


@pytest.mark.full
def test_a_closed_tab_resumes_and_the_export_opens_on_another_phone(phone, browser, host):
    phone.open_table("draughts", ["here", "here"], rules="international")
    table, version = phone.table, phone.version()
    play(phone, until=lambda: phone.version() > version + 2)
    steps = ask(phone, "GET", f"tables/{table}/record")["steps"]
    phone.page.close()
    phone.page = phone.context.new_page()
    phone.visit()
    with phone.page.expect_download() as download:
        phone.press("Export all games")
    other = phone_at(browser, host).visit()
    other.page.set_input_files("[data-archive]", download.value.path())
    expect(other.page.get_by_text("Imported 1 game.").first).to_be_visible()
    for each in (phone, other):
        each.visit(f"#/t/{table}").wait_for_move()
        assert ask(each, "GET", f"tables/{table}/record")["steps"] == steps
    other.context.close()


@pytest.mark.full
def test_a_full_device_says_so(phone):
    phone.context.add_init_script(REFUSE_WRITES % "QuotaExceededError")
    phone.open_table("goose")
    expect(phone.page.locator(".pocket-trouble")).to_contain_text("This device is full")


@pytest.mark.full
def test_a_new_version_waits_for_the_end_of_the_game(phone, host, site):
    wait_until_installed(phone.visit())
    phone.open_table("goose")
    old = (site / "index.html").read_bytes()
    new = old.replace(b"<body", b"<body data-new")
    service = (site / "service.js").read_text().replace(integrity_of(old), integrity_of(new))
    host.changed = {"index.html": new, "service.js": service.replace('"version":"', '"version":"2').encode()}
    waiting = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
    phone.page.evaluate("() => dispatchEvent(new Event('online'))")
    eventually(lambda: phone.page.evaluate(waiting))
    phone.page.reload()
    phone.wait_for_move()
    assert not phone.page.locator("[data-new]").count()
    phone.page.evaluate("() => { location.hash = ''; }")
    phone.page.wait_for_selector("[data-new] .home")


@pytest.mark.full
def test_lessons_the_study_board_and_the_chronicle_work_with_no_network(phone, host):
    offline(phone, host).visit("#/learn?game=horses")
    go_through(phone, ask(phone, "GET", "games/horses/lesson?language=en")["scenes"][:2])
    phone.visit("#/study?position=W:W31-50:B1-20").page.wait_for_selector(".candidates li")
    phone.visit().press("Start a club")
    phone.page.get_by_label("The club's name").first.fill("Novákovi")
    phone.page.locator(".sheet input").last.fill("Eva")
    phone.press("Start the club")
    phone.page.wait_for_selector(".club")
    club = "clubs/" + phone.page.url.rpartition("/c/")[2]
    ask(phone, "POST", f"{club}/members", {"name": "Jan"})
    phone.page.reload()
    phone.press("Enter a result")
    phone.page.locator(".sheet [data-game=backgammon]").click()
    phone.press("Jan wins")
    phone.page.get_by_role("link", name="Chronicle").click()
    expect(phone.page.locator(".scores tbody tr").first).to_contain_text("Jan")

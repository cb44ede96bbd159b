"""A club, and a whole tournament, on phones."""

import pytest
from playwright.sync_api import expect

from tests.support.clubs import Club

NAMES = ["Eva", "Honza", "Babička", "Ota", "Lída"]


def found(phone, member=""):
    phone.visit().press("Start a club")
    phone.page.get_by_label("The club's name").first.fill("Novákovi")
    phone.page.locator(".sheet input").last.fill(member)
    phone.press("Start the club")
    phone.page.wait_for_selector(".club")
    return phone.page.url.removeprefix(phone.base)


def join(phone, link, name):
    phone.visit(link).page.locator(".club-door input").fill(name)
    phone.press("Join")
    expect(phone.page.locator(".chip", has_text=name)).to_be_visible()
    return phone


def tab(phone, name):
    phone.page.get_by_role("link", name=name).click()


def resign(phone):
    phone.page.wait_for_selector(".table[data-status=playing]")
    for label in ("Menu", "Resign", "Resign"):
        phone.press(label)


def is_usable(phone):
    phone.settle()
    assert phone.cramped() == phone.broken_words() == phone.serious_violations() == []


@pytest.mark.full
def test_a_tournament_of_five_phones(device):
    teacher = device()
    link = found(teacher)
    phones = {name: join(device(), link, name) for name in NAMES}
    tab(teacher, "Tournaments")
    teacher.press("New tournament")
    teacher.page.locator(".sheet [data-game=draughts]").click()
    expect(teacher.page.locator(".sheet").last).to_contain_text("5 players")
    is_usable(teacher)
    teacher.press("Set it up")
    teacher.press("Menu")
    teacher.press("The projector's page")
    wall = device("desktop").visit(
        "c/" + teacher.page.locator(".copy input").input_value().partition("/c/")[2]
    )
    teacher.press("Close")
    for number in (1, 2, 3):
        teacher.press(f"Start round {number}")
        expect(teacher.page.locator("h2", has_text=f"Round {number}")).to_be_visible()
        expect(wall.page.locator(".projector header")).to_contain_text(f"round {number}")
        expect(wall.page.locator(".live-board .board")).to_have_count(2)
        for sides in teacher.page.locator(".sides").all()[:2]:
            pair = sides.locator(".side > span").all_inner_texts()
            for name in pair:
                phones[name].page.wait_for_selector(".table[data-status=playing]")
            resign(phones[max(pair, key=NAMES.index)])
    expect(teacher.page.locator("main")).to_contain_text("The final standings")
    expect(wall.page.locator(".scores tbody tr").first).to_contain_text("Eva3")
    is_usable(teacher)
    teacher.press("Menu")
    teacher.press("A sheet to print")
    expect(teacher.page.locator(".printed-rounds li")).to_have_count(6)


def test_a_family_invites_plays_again_enters_a_wooden_game_and_strikes_it_out(device):
    eva = device()
    jan = join(device(), found(eva, "Eva"), "Jan").visit()
    eva.page.get_by_role("checkbox", name="Jan").check()
    is_usable(eva)
    eva.press("Pick a game")
    eva.page.locator(".sheet [data-game=draughts]").click()
    eva.press("Open the table")
    jan.press("Sit down")
    resign(jan)
    eva.press("Back to the club")
    eva.page.get_by_role("button", name="The same people again").click()
    jan.page.keyboard.press("Escape")
    jan.press("Not now")
    eva.press("Leave the table")
    eva.press("Enter a result")
    eva.page.locator(".sheet [data-game=backgammon]").click()
    eva.press("Jan wins")
    tab(eva, "Chronicle")
    row = eva.page.locator(".scores tbody tr", has_text="Eva")
    expect(row.locator("td")).to_contain_text(["", "2", "1", "0", "1"])
    is_usable(eva)
    eva.page.get_by_role("button", name="Jan wins").click()
    for _ in range(2):
        eva.press("Strike it out")
    expect(row.locator("td")).to_contain_text(["", "1", "1", "0", "0"])
    eva.press("Export")
    with eva.page.expect_download() as download:
        eva.press("The standings, for Excel")
    assert download.value.path().read_bytes().startswith("\ufeffId;Name".encode())


def test_a_new_phone_says_i_am_eva_and_the_organiser_sees_the_same_digits(device):
    organiser, phone = device(), device(locale="cs")
    link = found(organiser)
    join(device(), link, "Eva")
    phone.visit(link).press("Jsem Eva")
    digits = phone.page.locator(".waiting .code").inner_text()
    is_usable(phone)
    organiser.press("Answer")
    expect(organiser.page.locator(".sheet .code")).to_have_text(digits)
    organiser.press("Agree")
    expect(phone.page.get_by_role("checkbox", name="Eva")).to_be_checked()


def test_one_tap_makes_a_club_of_a_tables_company(device):
    phone = device().open_table("draughts", ["here", "here"])
    resign(phone)
    phone.press("Make a club of this company")
    expect(phone.page.locator(".club h1")).to_have_text("Eva and Honza")
    expect(phone.page.locator(".club-entry", has_text="Honza wins")).to_be_visible()


def test_the_projector_shows_no_hand(server, device):
    club = Club(server, "Eva", "Jan", "Ota", "Lída")
    table = club.table("manille", *club.ids)
    wall = device("tv").visit(f"c/{club.ok('GET')['watch']}")
    expect(wall.page.locator(".live-board .plate")).to_have_count(4)
    views = [table.look(seat)["view"] for seat in range(4)]
    hidden = {card for view in views for card in view["hand"]} - {views[0]["shown"]}
    assert not hidden & set(
        wall.page.locator("[data-card]").evaluate_all("(all) => all.map((each) => each.dataset.card)")
    )

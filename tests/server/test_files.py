import json
import resource

import psutil

import truhla
from tests.support.server import eventually

HORSES = truhla.record(truhla.load("horses", players=2), ["0 roll", "* 6", "0 enter", "0 roll"])


def test_a_file_gives_its_good_games_and_names_the_bad(server):
    lines = [json.dumps(HORSES), json.dumps(HORSES | {"steps": ["1 roll"]})]
    answer = server.http.post("/api/files", content="\r\n".join(lines).encode("utf-16")).json()
    assert answer["records"] == [HORSES]
    assert "not your turn" in answer["errors"][0]
    refused = server.http.post("/api/files", content=b"")
    assert (refused.status_code, refused.json()["error"]["message"]) == (422, "the file is empty")


def test_a_file_is_read_in_the_encoding_that_is_named(server):
    data = '[White "Krč"]\n1. 32-28 *'.encode("cp852")
    assert (
        server.http.post("/api/files?encoding=cp852", content=data).json()["records"][0]["names"][0] == "Krč"
    )
    assert server.http.post("/api/files?encoding=punycode", content=data).status_code == 422


def test_there_is_a_frame_wherever_a_player_is_to_act_and_at_the_end(server):
    answer = server.request("POST", "/api/frames", {"record": HORSES, "start": 1}).json()
    assert answer["total"] == 4
    assert [(frame["step"], frame["steps"], frame["actors"]) for frame in answer["frames"]] == [
        (2, ["0 roll", "* 6"], [0]),
        (3, ["0 enter"], [0]),
        (4, ["0 roll"], []),
    ]
    assert answer["frames"][0]["events"] == [{"type": "roll", "seat": 0, "die": 6}]


def test_frames_show_every_hand(server):
    table = server.table("manille", ["human"] * 4)
    hands = [table.look(seat)["view"]["hand"] for seat in range(4)]
    table.ok("POST", "/end", who="host")
    (frame,) = server.request("POST", "/api/frames", {"record": table.record()}).json()["frames"]
    assert frame["view"]["hands"] == hands


def test_a_format_that_cannot_hold_the_game_is_refused(server):
    answer = server.request("POST", "/api/convert", {"record": HORSES, "to": "pdn"})
    assert "pdn holds only draughts" in answer.json()["error"]["message"]


def test_a_game_is_reviewed_once_however_many_ask(server):
    asked = [server.request("POST", "/api/reviews", {"record": HORSES | {"names": [name]}}) for name in "AB"]
    assert asked[0].json() == asked[1].json()
    path = f"/api/reviews/{asked[0].json()['id']}"
    review = eventually(lambda: server.request("GET", path).json()["review"], seconds=280)
    assert [point["step"] for point in review["chances"]][:2] == [0, 2]
    assert server.request("GET", "/api/reviews/unknown").status_code == 404
    war = server.request("POST", "/api/reviews", {"record": {"game": "war", "steps": []}})
    assert war.json()["error"]["code"] == "no_coach"


def test_a_full_disk_fails_the_health_check_and_loses_no_review(own_server):
    process = psutil.Process(own_server.process.pid)
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    warm = own_server.request("POST", "/api/reviews", {"record": HORSES | {"steps": []}}).json()["id"]
    eventually(lambda: own_server.request("GET", f"/api/reviews/{warm}").json()["review"], seconds=280)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
    eventually(lambda: own_server.http.get("/healthz").status_code == 503)
    begun = own_server.request("POST", "/api/reviews", {"record": HORSES}).json()["id"]
    eventually(lambda: own_server.request("GET", f"/api/reviews/{begun}").json()["review"])
    process.rlimit(resource.RLIMIT_FSIZE, usual)
    eventually(lambda: own_server.http.get("/healthz").status_code == 200)

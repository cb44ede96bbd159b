import json

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.server import Server

WORDS = ["token", "tokens", "since", "lean", "tag", "action", "version", "key", "ping", "roll"]
ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS)
VALUES = st.recursive(ATOMS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=6)


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzzed")) as server:
        yield server


def examples(count):
    return settings(max_examples=count, suppress_health_check=list(HealthCheck), phases=[Phase.generate])


@pytest.mark.full
def test_no_request_made_from_the_schema_breaks_a_route(target, full):
    schema = schemathesis.openapi.from_dict(target.http.get("/openapi.json").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 25
    for operation in operations:
        table = target.table("horses", ["human"] * 3, join=False)
        table.join(0)
        cases = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

        @examples(40 if full else 6)
        @given(cases, st.sampled_from([0, "host", "host", None]), st.integers(-1, 3))
        def request(case, who, seat):
            if "table_id" in case.path_parameters and who is not None:
                case.path_parameters.update(table_id=table.id, seat=seat)  # noqa: B023
            headers = {"Authorization": f"Bearer {table.tokens.get(who)}"}  # noqa: B023
            answer = case.call(base_url=target.url, headers=headers, timeout=60, proxies={"http": None})
            assert answer.status_code < 500, answer.text
            assert answer.status_code < 400 or set(answer.json()["error"]) == {"code", "message", "details"}

        request()
    assert not target.log


def test_every_message_on_a_socket_is_answered(target, full):
    table = target.table("horses")
    messages = st.dictionaries(st.sampled_from(WORDS), VALUES, max_size=3) | VALUES

    @examples(600 if full else 60)
    @given(st.lists(messages.map(json.dumps) | st.text() | st.binary(), min_size=1, max_size=4))
    def talk(sent):
        with table.socket(0) as socket:
            for message in sent:
                socket.connection.send(message[:2000])
                code = socket.receive().get("error", {}).get("code")
                assert code != "fault"
                if code == "bad_token":
                    break

    talk()
    assert not target.log


@pytest.mark.parametrize("route", ["frames", "verify", "convert"])
def test_no_spoiled_record_breaks_a_route(target, full, route):
    table = target.table("draughts")
    table.act(0, "32-28")
    table.act(1, "resign")
    record = table.record()

    @examples(300 if full else 40)
    @given(st.sampled_from([*record, "position", "tags"]), VALUES, st.sampled_from(["json", "pdn", "mat"]))
    def send(key, value, name):
        body = json.dumps({"record": record | {key: value}, "to": name})
        assert target.http.post(f"/api/{route}", content=body).status_code in (200, 422)

    send()
    assert not target.log


@pytest.mark.parametrize("route", ["frames", "verify", "convert", "reviews", "tables"])
def test_a_number_beyond_64_bits_breaks_no_route(target, route):
    setup = {"game": "horses", "players": 2**64 + 1}
    record = {"game": "horses", "steps": [2**64 + 1]}
    body = setup if route == "tables" else {"record": record, "to": "json"}
    assert target.http.post(f"/api/{route}", json=body).status_code < 500
    assert not target.log

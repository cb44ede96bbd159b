"""A new route returns `Answer[Shape]`. The tests' client then holds each of its answers to that shape."""

import subprocess
import sys

import httpx
import pytest
from jsonschema_rs import ValidationError


@pytest.fixture(scope="module")
def document(server):
    return server.http.get("/openapi.json").json()


def test_every_operation_describes_its_answer_and_its_errors(document):
    operations = [(path, each) for path, methods in document["paths"].items() for each in methods.values()]
    assert len(operations) >= 33
    for path, operation in operations:
        assert {status[0] for status in operation["responses"]} == set("245"), path
        for response in operation["responses"].values():
            for media_type, content in response["content"].items():
                assert media_type != "application/json" or "$ref" in content["schema"], path


@pytest.mark.parametrize(
    ("status", "body"), [(200, {}), (200, {"id": 7}), (200, {"id": "a", "more": 1}), (404, {"id": "a"})]
)
def test_the_tests_client_refuses_an_answer_of_another_shape(server, status, body):
    response = httpx.Response(status, json=body, request=httpx.Request("GET", f"{server.url}/api/codes/X"))
    (check,) = server.http.event_hooks["response"]
    with pytest.raises(ValidationError):
        check(response)


def test_the_desk_needs_only_the_standard_library():
    script = """
import sys
import chardet  # in pure Python, and only for a file that does not name its encoding
sys.path[:] = [path for path in sys.path if "-packages" not in path]
from truhla.desk import jobs
record = {"game": "draughts", "steps": ["0 32-28"]}
assert jobs.described("draughts")["formats"] and jobs.frames(record)["total"] == 2
assert jobs.verify(record)["code"] == "no_seed"
(read,) = jobs.read_file(jobs.convert(record, "pdn")["text"].encode(), None)["records"]
assert read["steps"] == record["steps"]
"""
    subprocess.run([sys.executable, "-c", script], check=True)

"""Holds every answer that a test gets to what /openapi.json says of it."""

import re

import jsonschema_rs

#: All other shapes may have only the keys that are described.
OPEN = ("Record", "Wording")


class Contract:
    def __init__(self, document):
        self._paths = {
            re.sub(r"\{\w+\}", "[^/]+", path) + "$": each for path, each in document["paths"].items()
        }
        self._shapes = {
            name: shape if name in OPEN else {"additionalProperties": False} | shape
            for name, shape in document["components"]["schemas"].items()
        }
        self._validators = {}

    def check_response(self, response):
        request, status = response.request, str(response.status_code)
        operations = next(
            (each for path, each in self._paths.items() if re.search(path, request.url.path)), {}
        )
        if operation := operations.get(request.method.lower()):
            described = operation["responses"].get(status) or operation["responses"][f"{status[0]}XX"]
            match described:
                case {"content": {"application/json": {"schema": {"$ref": reference}}}}:
                    self.check(response.json(), reference)

    def check(self, value, reference):
        if reference not in self._validators:
            schema = {"$ref": reference, "components": {"schemas": self._shapes}}
            self._validators[reference] = jsonschema_rs.Draft202012Validator(schema)
        self._validators[reference].validate(value)

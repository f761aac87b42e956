"""The committed openapi.yaml, which is what clients are given."""

import functools
from pathlib import Path

import schemathesis
import yaml
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

OPENAPI = Path(__file__).parents[2] / "openapi.yaml"
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@functools.cache
def document():
    return yaml.load(OPENAPI.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@functools.cache
def operations():
    schema = schemathesis.openapi.from_path(OPENAPI)
    schema.config.generation.update(with_security_parameters=False)  # we bring real tokens
    return [result.ok() for result in schema.get_all_operations()]


def operation_of(route):
    [found] = [each for each in operations() if route.matches(each.method, each.path)]
    return found

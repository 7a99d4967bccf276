"""The referee takes `{}` for `[]` and the reverse, on purpose. The document does not say so, since
generated clients would need a union for every list. Any other wrong request must be refused."""

import copy

import schemathesis
from jsonschema_rs import ValidationError

from tests.support.spec import assert_matches, spec


def with_one_empty_swapped(value):
    if value in ([], {}):
        yield {} if value == [] else []
    elif isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for member in with_one_empty_swapped(value[key]):
                changed = copy.copy(value)
                changed[key] = member
                yield changed


def fits(path, body):
    content = spec()["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    try:
        assert_matches(content["schema"]["$ref"].rpartition("/")[2], body)
    except ValidationError:
        return False
    return True


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """Whether it counts."""
    if "negative_data_rejection" not in failure.checks:
        return True
    return not any(fits(case.path, body) for body in with_one_empty_swapped(case.body))

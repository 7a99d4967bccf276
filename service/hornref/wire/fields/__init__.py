"""marshmallow fields that take a value as it was meant, and refuse the rest by name.

The stock fields are either too lax (14.9 becomes 14) or too strict (27.0 is refused), and check
every item of a list before its length. A message here completes a sentence whose subject is the
field's pointer: "/actions/0/card must be ...".
"""

from hornref.wire.fields.containers import ByPlayer, List, Nested, Object, Union
from hornref.wire.fields.messages import Misspelt, refuse
from hornref.wire.fields.scalars import (
    MAX_NAME_LENGTH,
    Anything,
    Boolean,
    Choice,
    Integer,
    LanguageTag,
    Name,
    Number,
    Seed,
    String,
    StringOrInteger,
    Tag,
)

__all__ = [
    "MAX_NAME_LENGTH",
    "Anything",
    "Boolean",
    "ByPlayer",
    "Choice",
    "Integer",
    "LanguageTag",
    "List",
    "Misspelt",
    "Name",
    "Nested",
    "Number",
    "Object",
    "Seed",
    "String",
    "StringOrInteger",
    "Tag",
    "Union",
    "refuse",
]

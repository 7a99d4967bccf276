"""What a field tells openapi.yaml about itself."""

from typing import Any


def described(doc: str, options: dict[str, Any], **keywords: Any) -> dict[str, Any]:
    """Field options that carry a description and JSON Schema keywords to openapi.yaml."""
    keywords = {name: value for name, value in keywords.items() if value is not None}
    if doc:
        keywords["description"] = doc
    return {**options, "metadata": {"openapi": keywords}}

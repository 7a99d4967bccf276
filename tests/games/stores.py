"""What becomes of a JSON value in a language or store that cannot tell empty things apart."""


def _rewritten(value, empty):
    if isinstance(value, dict):
        return {key: _rewritten(member, empty) for key, member in value.items()} or empty()
    if isinstance(value, list):
        return [_rewritten(member, empty) for member in value] or empty()
    return value


def through_php(value):
    return _rewritten(value, list)


def through_lua(value):
    return _rewritten(value, dict)


def through_firebase(value):
    """Null is not stored, and nor is a list or object that is left with nothing in it."""
    if isinstance(value, dict):
        kept = {key: through_firebase(member) for key, member in value.items()}
        return {key: member for key, member in kept.items() if member is not None} or None
    if isinstance(value, list):
        return [through_firebase(member) for member in value] or None
    return value

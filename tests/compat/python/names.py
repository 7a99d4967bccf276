"""What Python programs may use. To print a release's sample: python -m tests.compat.python.names

A sample gives each public name with its parameters as a `def` lists them, or null if it cannot be
called. The keys of a TypedDict count as optional keywords: the spec says which are required.
"""

import inspect
import json
import types
import typing

import hornref
import hornref.env


def describe():
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in (hornref, hornref.env)
        for name in module.__all__
    }
    public |= {
        f"hornref.types.{name}": value
        for name, value in vars(hornref.types).items()
        if typing.is_typeddict(value) or isinstance(value, types.UnionType)
    }
    # Instances, since a class does not show the attributes that its __init__ sets.
    instances = {
        "hornref.Problem()": hornref.Problem({"status": 404, "detail": "No such bot."}),
        "hornref.env.BatchEnv()": hornref.env.BatchEnv(1),
        "hornref.env.parallel_env()": hornref.env.parallel_env(),
    }
    public |= {
        f"{owner}.{name}": getattr(instance, name)
        for owner, instance in instances.items()
        for name in dir(instance)
        if not name.startswith("_") and not hasattr(Exception, name)
    }
    return {name: parameters_of(value) for name, value in public.items()}


def parameters_of(value):
    if typing.is_typeddict(value):
        return ["*", *(f"{key}=..." for key in value.__annotations__)]
    if not (inspect.isclass(value) or inspect.isroutine(value)):
        return None
    parameters = inspect.signature(value).parameters.values()
    written = []
    for parameter in parameters:
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        written.append(str(parameter.replace(annotation=parameter.empty)))
    # Positional-only parameters come first.
    if count := sum(parameter.kind is parameter.POSITIONAL_ONLY for parameter in parameters):
        written.insert(count, "/")
    return written


def breaking_changes(old, new):
    """A sentence for each way in which a program that worked may now fail or differ."""
    return [
        f"{name} {change}"
        for name, parameters in old.items()
        for change in (_call_changes(parameters, new[name]) if name in new else ["is gone"])
    ]


def _call_changes(old, new):
    if old is None or new is None:
        if old != new:
            yield "is another kind of thing"
        return
    before, now = _defaults(old), _defaults(new)
    for name, default in before.items():
        if name not in now:
            yield f"has lost {name}"
        elif default and now[name] != default:
            yield f"has another default for {name}"
    yield from (f"requires {name}" for name in now if name not in before and not now[name])
    if _by_position(new)[: len(_by_position(old))] != _by_position(old):
        yield "takes other arguments by position"


def _defaults(parameters):
    """Each name's default as it is written, or "" if it has none."""
    parts = (parameter.partition("=") for parameter in parameters if parameter != "*")
    return {name: default for name, _, default in parts}


def _by_position(parameters):
    return list(_defaults(parameters[: [*parameters, "*"].index("*")]))


if __name__ == "__main__":
    lines = (f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in describe().items())
    print("{", ",\n".join(lines), "}", sep="\n")

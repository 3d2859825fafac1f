"""The names that a release offers, one to a line. `surface.txt` holds those of every release."""

import inspect
import re
from pathlib import Path

import engine

ROOT = Path(engine.__file__).parents[1]
PROMISED = Path(__file__).with_name("surface.txt")


def offered():
    return {*_commands(), *_settings(), *_engine()}


def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


def _commands():
    for catalogue in (ROOT / "bot/locales").glob("*.ftl"):
        text = catalogue.read_text("utf-8")
        for name, words in re.findall(r"^command-(\w+) =.*(?:\n +\.words = (.*))?", text, re.M):
            yield from (f"/{word} {name}" for word in (name, *words.split()))


def _settings():
    return re.findall(r"^#?([A-Z_]+=.*)", (ROOT / ".env.example").read_text("utf-8"), re.M)


def _engine():
    for name in engine.__all__:
        thing = getattr(engine, name)
        yield from _with_arguments(f"engine.{name}", thing)
        if inspect.isclass(thing):
            for member in {*vars(thing), *getattr(thing, "__members__", ())}:
                if not member.startswith("_"):
                    yield from _with_arguments(f"engine.{name}.{member}", getattr(thing, member, 0))


def _with_arguments(name, thing):
    yield name
    is_record = hasattr(thing, "_fields") or hasattr(thing, "__dataclass_fields__")
    if inspect.isfunction(thing) or inspect.ismethod(thing) or is_record:
        for place, argument in enumerate(inspect.signature(thing).parameters.values()):
            is_named = argument.kind is argument.KEYWORD_ONLY
            yield f"{name}({'*' if is_named else place}: {argument.name})"

"""Every sentence that a player reads. A language is one Fluent file in this folder."""

from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message
from markupsafe import Markup, escape

DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(file.stem for file in FOLDER.glob("*.ftl")))


class Words:
    """One language's catalogue.

    Numbers are written as ``1,000``. Only `count` stays a number, for choosing a plural.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        resource = FluentResource((FOLDER / f"{language}.ftl").read_text("utf-8"))
        self._bundle.add_resource(resource)
        keys = (entry.id.name for entry in resource.body if isinstance(entry, Message))
        self.commands = [key.removeprefix("command-") for key in keys if key.startswith("command-")]
        """The names of the commands that it has words for."""

    def text(self, key: str, **values: str | float) -> str:
        """Plain text, for a button, a toast or a one-line reply. `key` may be `name.attribute`."""
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        written = {
            variable: value if isinstance(value, str) or variable == "count" else f"{value:,.15g}"
            for variable, value in values.items()
        }
        text, errors = self._bundle.format_pattern(pattern, written)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)

    def html(self, key: str, **values: str | float) -> Markup:
        """HTML, for a message. Every string that is not already `Markup` is escaped."""
        safe = {k: str(escape(v)) if isinstance(v, str) else v for k, v in values.items()}
        return Markup(self.text(key, **safe))


@cache
def words(language: str | None) -> Words:
    """The catalogue of a language, or the default one."""
    return Words(language) if language in LANGUAGES else words(DEFAULT_LANGUAGE)


def language_for(telegram_code: str | None) -> str:
    """The language that suits a user whose Telegram reports this code, such as ``zh-hant``."""
    code = (telegram_code or "").lower()
    while code:
        for language in LANGUAGES:
            if code in words(language).text("language.codes").split():
                return language
        code = code.rpartition("-")[0]
    return DEFAULT_LANGUAGE


def own_language(chosen: str | None, app: str | None) -> str | None:
    """What a person reads, whatever their group does.

    Many run their app in English who would rather read another language, so that tells nothing.
    """
    return chosen or (None if app == DEFAULT_LANGUAGE else app)


@cache
def in_any_language(key: str) -> tuple[str, ...]:
    """The words that the catalogues list under `key`. People type in any, whatever the chat's."""
    return tuple(word for language in LANGUAGES for word in words(language).text(key).split())

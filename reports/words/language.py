"""The language that is being written, and its catalog of messages. The catalogs are Fluent files."""

import functools
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.errors import FluentReferenceError
from fluent.runtime.resolver import Message, Pattern

from reports import CATALOGS, ENGLISH

_LANGUAGE = ContextVar("language", default=ENGLISH)
# Babel does not know that it is "NITRO e IMPULSO" and "7 u 8".
_SPANISH_BEFORE_A_LIKE_SOUND = {"and": ("y", r"h?[ií](?![aeo])", "e"), "or": ("o", r"h?[oó]|8|11(?!\d)", "u")}


def catalog_text(language: str) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(CATALOGS[language].glob("*.ftl")))


class _Catalog:
    """Each message is parsed when it is first said: a whole catalog takes longer than a short study."""

    def __init__(self, language: str) -> None:
        name = CATALOGS[language].name
        self.locale = Locale.parse(name)
        self.bundle = FluentBundle([name], use_isolating=False)
        entries = re.split(r"\n(?=[a-z])", catalog_text(language))
        self._unparsed = {entry.partition(" ")[0]: entry for entry in entries}

    def entry(self, name: str) -> Message:
        if not self.bundle.has_message(name):
            self.bundle.add_resource(FluentResource(self._unparsed[name]))
        return self.bundle.get_message(name)

    def find(self, message: str) -> Pattern | None:
        name, _, attribute = message.partition(".")
        if name not in self._unparsed:
            return None
        found = self.entry(name)
        return found.attributes.get(attribute) if attribute else found.value


_catalog_of = functools.cache(_Catalog)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _LANGUAGE.set(language)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


def locale() -> Locale:
    return _catalog_of(_LANGUAGE.get()).locale


def can_say(message: str) -> bool:
    return _catalog_of(_LANGUAGE.get()).find(message) is not None


def lines_of(message: str, /, **slots: object) -> list[str]:
    """A message is a name, or `name.attribute`. In a catalog, True and False are `yes` and `no`."""
    catalog = _catalog_of(_LANGUAGE.get())
    if (pattern := catalog.find(message)) is None:
        raise LookupError(f"The {catalog.locale} catalog has no message {message}.")
    given = {name: ("no", "yes")[it] if isinstance(it, bool) else it for name, it in slots.items()}
    text, errors = catalog.bundle.format_pattern(pattern, given)
    if unfilled := [each for each in errors if isinstance(each, FluentReferenceError)]:
        raise LookupError(f"{message}: {unfilled[0]}")
    return str(text).split("\n")


def say(message: str, /, **slots: object) -> str:
    return " ".join(lines_of(message, **slots)).strip(" ")


def all_of(name: str, /, **slots: object) -> dict[str, str]:
    """Each attribute of a message."""
    return {
        each: say(f"{name}.{each}", **slots) for each in _catalog_of(_LANGUAGE.get()).entry(name).attributes
    }


def sentence(message: str, /, **slots: object) -> str:
    """For a message that may begin with a phrase of ours. One that begins with a user's name is just said."""
    return capital(say(message, **slots))


def translated(message: str, original: str, /, **slots: object) -> str:
    """Of words that are declared in English beside the code, and so are in the other catalogs only."""
    return say(message, **slots) if can_say(message) else original


def listed(words: Iterable[str], last: str = "and") -> str:
    items = list(words)
    text = format_list(items, "or" if last == "or" else "standard", locale())
    conjunction, sound, replacement = _SPANISH_BEFORE_A_LIKE_SOUND[last]
    if locale().language == "es" and items[1:] and re.match(sound, items[-1], re.IGNORECASE):
        return text.removesuffix(f"{conjunction} {items[-1]}") + f"{replacement} {items[-1]}"
    return text


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def as_sentence(clause: str) -> str:
    return clause and f"{capital(clause)}."


def capital(text: str) -> str:
    """A first word that has capitals of its own, such as a user's name for something, is left as it is."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text

"""The shape of an answer: the verdict first, then why, then the price."""

from collections.abc import Sequence
from dataclasses import dataclass

from reports.words.language import joined, say


@dataclass(frozen=True)
class Paragraph:
    lead: str  # set in bold
    text: str = ""
    points: Sequence[str] = ()  # sentences, set as a list

    def __str__(self) -> str:
        return " ".join(filter(None, (self.lead, self.text, *self.points)))


@dataclass(frozen=True)
class Answer:
    headline: str  # one line
    why: str = ""
    more: Sequence[Paragraph] = ()
    caveats: Sequence[str] = ()  # what the figures rest on
    gist: str | None = None  # follows the headline in a summary, and holds the bad news. By default, `why`
    is_yes_or_no: bool = False  # if so, it means nothing apart from its own question
    proviso: str = ""  # for the headline, beside other studies, where that advises a change on its own

    @property
    def paragraphs(self) -> list[Paragraph]:
        caveats = paragraph(say("lead-caveats"), self.caveats, as_list=False)
        return [Paragraph(self.headline, self.why), *self.more, *caveats]

    @property
    def in_brief(self) -> str:
        return self.why if self.gist is None else self.gist

    def __str__(self) -> str:
        return joined(*map(str, self.paragraphs))


def paragraph(lead: str, sentences: Sequence[str], as_list: bool = True) -> list[Paragraph]:
    """None if there is nothing to say."""
    if as_list and len(sentences) > 1:
        return [Paragraph(lead, points=sentences)]
    return [Paragraph(lead, joined(*sentences))] if sentences else []

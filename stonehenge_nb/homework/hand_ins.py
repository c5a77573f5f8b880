"""The page that a pupil hands in, which carries its results as JSON, and how to read one back."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from html.parser import HTMLParser

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.reports import DATA, Code, Part, Report

FORMAT = 1
_VERDICTS = {None: "not tried", True: "✓ passed", False: "✗ did not pass"}


@dataclass(frozen=True)
class Work:
    """On one exercise."""

    title: str
    is_checked: bool = True  # False for a prediction with no code
    predicted: str = ""
    was_right: bool | None = None  # not known until the pupil has revealed the answer
    passed: bool | None = None
    tries: int | None = 0  # release 0.1.0 did not count them
    mistakes: tuple[str, ...] = ()
    code: str = ""

    @property
    def prediction(self) -> str:
        return {None: "", True: "✓ ", False: "✗ "}[self.was_right] + self.predicted


@dataclass(frozen=True)
class HandIn:
    title: str
    names: str
    reply: str
    work: tuple[Work, ...]

    @property
    def passed(self) -> int:
        return sum(bool(each.passed) for each in self.work)

    @property
    def out_of(self) -> int:
        return sum(each.is_checked for each in self.work)

    @property
    def total(self) -> str:
        return f"{self.passed} of {self.out_of} checks passed."

    def page(self, last_question: str) -> str:
        parts: list[Part] = [f"{self.names}: {self.total}"]
        for each in self.work:
            said = [f"Predicted: {each.prediction}."] * bool(each.predicted)
            said += [f"Code: {_VERDICTS[each.passed]}."] * each.is_checked
            parts.append(Report(each.title, [" ".join(said), Code(each.code)]))
        parts += [Report(last_question, [self.reply])] * bool(last_question)
        return Report(self.title, parts).page(json.dumps({"format": FORMAT, **asdict(self)}))


def file_stem(words: str) -> str:
    return "-".join(re.findall(r"[^\s<>:\"/\\|?*&,.'\x00-\x1f]+", words.lower()))[:60].strip("-")


def read(text: str) -> HandIn:
    """Nothing in the page is run."""
    if not text.strip():
        raise StonehengeError("It is empty.")
    page = _Page(text)
    try:
        if not page.is_whole and (page.data or page.is_from_0_1):
            raise StonehengeError("It is cut short.")
        if page.data:
            return _from_json(page.data)
        if page.is_from_0_1:
            return _from_words(page.texts)
    except StonehengeError:
        raise
    except (ValueError, KeyError, TypeError, IndexError, AttributeError, RecursionError) as error:
        raise StonehengeError("Its results are damaged.") from error
    raise StonehengeError("It is not a page from “Download your answers”.")


def _from_json(text: str) -> HandIn:
    data = json.loads(text)
    if data.pop("format") > FORMAT:
        raise StonehengeError("It is from a newer release of stonehenge-nb.")
    work = tuple(Work(**each | {"mistakes": tuple(each["mistakes"])}) for each in data.pop("work"))
    found = HandIn(**data, work=work)
    texts = [found.title, found.names, found.reply]
    for each in work:
        texts += each.title, each.predicted, *each.mistakes
        if not {each.passed, each.was_right, each.is_checked} <= {None, True, False}:
            raise ValueError(each)
        if type(each.tries) is not int or each.is_checked is None:
            raise TypeError(each)
    "".join(texts).encode()  # fails unless they are all text
    return found


def _from_words(texts: list[tuple[str, str]]) -> HandIn:
    """Release 0.1.0 wrote only words: a title, names, a section for each exercise, and a reply."""
    verdicts = {words: passed for passed, words in _VERDICTS.items()}

    def work() -> Iterator[Work]:
        for at, (tag, _) in enumerate(texts):
            if tag == "section":
                title, _, said = (words for _, words in texts[at + 1 : at + 4])
                [(predicted, verdict)] = re.findall(r"Predicted: (.*)\. Code: (.*)\.", said)
                yield Work(title, True, predicted.strip("—"), None, verdicts[verdict], None)

    return HandIn(texts[0][1], texts[1][1].removeprefix("Names:").strip(), texts[-1][1], (*work(),))


class _Page(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.data, self.is_whole, self._is_open = "", False, False
        self.texts: list[tuple[str, str]] = []  # each heading and paragraph, with its tag
        self.feed(text)
        starts = [words.partition(":")[0] for _, words in self.texts[:2]]
        self.is_from_0_1 = starts == ["Stones", "Names"]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "meta" and ("name", DATA) in attrs:
            self.data = dict(attrs).get("content") or ""
        elif tag in ("h1", "h2", "p", "section"):
            self.texts.append((tag, ""))
            self._is_open = True

    def handle_endtag(self, tag: str) -> None:
        self.is_whole |= tag == "html"
        self._is_open &= tag == "i"

    def handle_data(self, data: str) -> None:
        if self._is_open:
            self.texts[-1] = self.texts[-1][0], self.texts[-1][1] + data

"""A formatter for pygmentize that prints "KIND BEGIN END" for each token, in bytes.

The kinds are those of Token in tokens.h. Pygments cuts strings and operators into pieces, for
their colours, so those are joined again.
"""

import re
from typing import Any, Iterable, Iterator, TextIO

from pygments.formatter import Formatter  # type: ignore

OPERATOR = re.compile(
    r"===|!==|\.\.\.|<<=?|>>>?=?|\+\+|--|&&|\|\||\*\*|//|->|=>|::|[-+*/%&|^<>=!:]=|\S")
KINDS = [
    ("Comment.Preproc", "macro"), ("Comment", ""), ("Literal.String.Interpol", ""),
    ("Literal.String", "text"), ("Literal.Number", "number"), ("Operator.Word", "keyword"),
    ("Operator", "sign"), ("Punctuation", "sign"), ("Keyword", "keyword"), ("Name", "name"),
]


def pieces(tokens: Iterable[tuple[Any, str]]) -> Iterator[tuple[str, str]]:
    for token, text in tokens:
        kind = next((kind for start, kind in KINDS if str(token).startswith(f"Token.{start}")), "")
        if kind == "number" and text.startswith("-"):
            yield "sign", "-"
            text = text[1:]
        if kind in ("name", "keyword"):  # Such as "public class", or a label with its colon.
            for part in re.findall(r"[\w$]+|\s+|.", text):
                yield "" if part.isspace() else kind if re.match(r"[\w$]", part) else "sign", part
        else:
            yield kind, text


def joined(tokens: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    whole = [("", "")]
    for kind, text in tokens:
        if kind == whole[-1][0] and kind in ("sign", "text", "macro"):
            text = whole.pop()[1] + text
        whole.append((kind, text))
    return whole


class CustomFormatter(Formatter):  # type: ignore
    def format_unencoded(self, tokens: Iterable[tuple[Any, str]], output: TextIO) -> None:
        offset = 0
        for kind, text in joined(pieces(tokens)):
            part = {"sign": OPERATOR, "macro": re.compile(r"\b\d+\b")}.get(kind)
            spans = [found.span() for found in part.finditer(text)] if part else [(0, len(text))]
            for span in spans if kind and text else []:
                begin, end = (offset + len(text[:place].encode()) for place in span)
                output.write(f"{kind} {begin} {end}\n")
            offset += len(text.encode())

"""Parts a program's text into its live code and its comments."""

import re

_DIVISION = r"(?:(?<=\d)|(?<=\d ))// ?\d++ *+[,)\n]"  # Python's `7 // 2`
_COMMENTS = re.compile(  # `// a`, `# a` or `/* a */`, but not in `http://`
    rf"(?:(?:(?<!:)(?!{_DIVISION})//|#)[^\n]*+\s*+)++|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
)
_LEADING_MARK = re.compile(r"^([ \t]*+)[*>]", re.MULTILINE)  # `> ` of a quote, ` * ` of a Javadoc
_WITHOUT_MARKS = str.maketrans("#/*", "   ")
_ONLY_LINE_ENDS = bytes(code if code == ord("\n") else ord(" ") for code in range(256))


def split_comments(text: str) -> tuple[str, str]:
    """Each has spaces in place of the other, so that an offset means the same in all three."""
    blank = text.encode("ascii", "replace").translate(_ONLY_LINE_ENDS).decode()
    live = []
    commented = []
    at = 0
    for comment in _COMMENTS.finditer(text):
        start, end = comment.span()
        live += [text[at:start], blank[start:end]]
        commented += [blank[at:start], comment[0].translate(_WITHOUT_MARKS)]
        at = end
    return _LEADING_MARK.sub(r"\1 ", "".join([*live, text[at:]])), "".join(commented)

"""Parses the formats that have a grammar, with Lark."""

from functools import cache
from typing import Any

from lark import Lark, Transformer, UnexpectedInput, UnexpectedToken

from puzzles.errors import InputError
from puzzles.text import quote


@cache
def _parser(grammar: str, builder: type[Transformer[Any, Any]]) -> Lark:
    return Lark(grammar, parser="lalr", lexer="basic", transformer=builder())


def parse(text: str, name: str, grammar: str, builder: type[Transformer[Any, Any]]) -> Any:
    """What the builder makes of the text; or `InputError`, which calls the format by this name."""
    try:
        return _parser(grammar, builder).parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise InputError(f"not valid {name}: it ends too soon", error.line) from None
        rest = text[error.pos_in_stream :][:80].partition("\n")[0]
        raise InputError(f"not valid {name} at {quote(rest.strip())}", error.line) from None

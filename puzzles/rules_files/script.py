"""A rules file's code: running it, and placing its mistakes."""

import ast
import sys
from functools import cached_property
from hashlib import sha256
from opcode import opmap
from types import ModuleType, TracebackType

from puzzles.errors import RulesError

_LONGEST_CAUSE = 200


class Script:
    """The text of a rules file, under the path that the user gave."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self._text = text
        self.digest = sha256(text.encode(errors="replace")).hexdigest()

    def run(self) -> ModuleType:
        """As a fresh module, and with no cached bytecode to go stale between two saves."""
        module = ModuleType(f"rules_{self.digest[:12]}")
        module.__file__ = self.path
        sys.modules[module.__name__] = module  # dataclasses look it up
        try:
            exec(compile(self._text, self.path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            raise self.blame(error) from error
        return module

    def blame(self, error: BaseException) -> RulesError:
        """An exception as a mistake, at the last line of this file that it passed through."""
        if isinstance(error, SyntaxError) and error.filename == self.path:
            return self.mistake(f"{type(error).__name__}: {error.msg}", error.lineno)
        said = str(error)[:_LONGEST_CAUSE]
        cause = f"{type(error).__name__}: {said}" if said else type(error).__name__
        call = self._last_call(error)
        return self.mistake(cause, call.tb_lineno if call else None)

    def mistake(self, cause: str, line: int | None = None) -> RulesError:
        return RulesError(cause, line, self.path)

    def raised(self, error: BaseException) -> bool:
        """Whether a `raise` in this file made it, and not a slip such as a failed unpacking."""
        call = self._last_call(error)
        return bool(call and call.tb_frame.f_code.co_code[call.tb_lasti] == opmap["RAISE_VARARGS"])

    def _last_call(self, error: BaseException) -> TracebackType | None:
        last = None
        call = error.__traceback__
        while call:
            if call.tb_frame.f_code.co_filename == self.path:
                last = call
            call = call.tb_next
        return last

    def line_of(self, game: type, name: str = "") -> int | None:
        """Where that class, or one that it builds on, sets this name; or else where it begins."""
        node = self._setting(game, name) or next(iter(self._classes(game)), None)
        return node.lineno if node else None

    def lacks_return(self, game: type, method: str) -> bool:
        """Whether that method has no way to give anything but None."""
        node = self._setting(game, method)
        returns = (each for each in ast.walk(node) if isinstance(each, ast.Return)) if node else ()
        return isinstance(node, ast.FunctionDef) and not any(each.value for each in returns)

    @cached_property
    def _written(self) -> dict[str, ast.ClassDef]:
        nodes = ast.walk(ast.parse(self._text))
        return {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}

    def _classes(self, game: type) -> list[ast.ClassDef]:
        return [self._written[c.__name__] for c in game.__mro__ if c.__name__ in self._written]

    def _setting(self, game: type, name: str) -> ast.stmt | None:
        """The last one counts, as in Python."""
        for statement in (each for node in self._classes(game) for each in reversed(node.body)):
            match statement:
                case (
                    ast.FunctionDef(name=found)
                    | ast.Assign(targets=[ast.Name(id=found)])
                    | ast.AnnAssign(target=ast.Name(id=found))
                ) if found == name:
                    return statement
        return None

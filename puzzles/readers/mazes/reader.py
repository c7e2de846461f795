"""Makes an escape level of a maze's picture: which symbols are wall, and where the ends are."""

from collections import Counter

from puzzles.errors import InputError, InvalidPuzzleError, UnsettledError
from puzzles.grids.board import with_symbols
from puzzles.kinds.escape.art import EXIT, WALKER
from puzzles.kinds.escape.rules import LONGEST_SIDE, Escape
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given, Sketch
from puzzles.readers.lines import passed_over
from puzzles.readers.mazes import USUAL_WALLS
from puzzles.readers.mazes.ends import cells_at, end_letters, missing, unmarked_ends
from puzzles.readers.mazes.picture import Picture, even_rows, picture_in
from puzzles.readers.mazes.sketch import terrain_of
from puzzles.registry import MAZE
from puzzles.scene import cell_text
from puzzles.text import listed, plain, plural, quote

_USUAL_FLOOR = " ."
_SAMPLE = 20_000  # characters, by which a text is seen to be a maze


def read(given: Given) -> list[Level]:
    flags = given.flags
    picture = picture_in(given.plain)
    rows = even_rows(picture)
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        size = f"{len(rows):,}x{len(rows[0]):,}"
        raise InputError(f"the maze is {size}; the limit is {LONGEST_SIDE:,} a side")
    symbols = Counter("".join(rows))
    given.choices.sketch = Sketch(rows, _walls(picture, symbols, flags))
    is_lettered = picture.form == "a maze"  # in a MovingAI map, letters are terrain
    letters = end_letters(
        symbols if is_lettered else Counter(), given.choices.sketch.walls, flags.start is not None
    )
    if flags.walls is None and picture.walls is None:
        _check_symbols(picture, symbols, given.choices.sketch.walls, "".join(letters), flags)
    sketch = _with_ends(given, *letters)
    remarks = picture.remarks + passed_over(picture.titles, flags)
    reading = "; ".join([f"{picture.form} of {_summary(sketch)}", *remarks])
    return [Level(_escape(sketch), reading=reading, preview_as=MAZE)]


def _marks(flags: Flags) -> str:
    """The symbols that the flags give for the ends."""
    places = [plain(place or "").strip() for place in (flags.start, flags.end)]
    return "".join(place + place.swapcase() for place in places if len(place) == 1)


def _walls(picture: Picture, symbols: Counter[str], flags: Flags) -> str:
    """Those that are in the picture. There may be none, if it is unclear which they are."""
    if flags.walls is not None:
        asked = plain(flags.walls)
        walls = "".join(symbol for symbol in symbols if symbol in asked)
        if asked and not walls:
            found = listed(list(symbols), most=8)
            raise UnsettledError(f"there is no {quote(asked)} for --walls; the symbols are {found}")
        return walls
    usual = picture.walls if picture.walls is not None else USUAL_WALLS
    if walls := "".join(symbol for symbol in usual if symbol in symbols):
        return walls
    start, ends = end_letters(symbols, "", flags.start is not None)
    # X is a wall's symbol as well as an end's.
    letters = start + "".join(letter for letter in ends if symbols[letter] == 1)
    others = [symbol for symbol in symbols if symbol not in letters + _marks(flags) + _USUAL_FLOOR]
    has_floor = any(symbol in symbols for symbol in _USUAL_FLOOR)
    return others[0] if len(others) == 1 and has_floor else ""


def _check_symbols(
    picture: Picture, symbols: Counter[str], walls: str, letters: str, flags: Flags
) -> None:
    """Refuses a symbol that might be wall or floor."""
    known = walls + letters + _marks(flags) + _USUAL_FLOOR
    others = [symbol for symbol, _ in symbols.most_common() if symbol not in known]
    has_floor = any(symbol in symbols for symbol in _USUAL_FLOOR)
    if not others or (walls and len(others) == 1 and not has_floor):
        return
    if not walls:
        cause = (
            f"its walls may be {listed(others, 'or')}; say which, as in --walls {quote(others[0])}"
        )
        raise UnsettledError(cause)
    line = next(row.number for row in picture.rows if others[0] in row.text)
    ways = f"--walls {quote(walls)} or --walls {quote(walls + others[0])}"
    raise UnsettledError(f"{quote(others[0])} may be wall or floor; say which with {ways}", line)


def _with_ends(given: Given, start_letter: str, end_letters: str) -> Sketch:
    """The preview gets whichever end is found, even if the other is not."""
    flags = given.flags
    sketch = given.choices.sketch
    assert sketch
    start = flags.start if flags.start is not None else start_letter or None
    end = flags.end if flags.end is not None else end_letters or None
    usual = [] if start_letter or end_letters else unmarked_ends(sketch)
    doubts: list[UnsettledError] = []
    found = {}
    for at, (which, place) in enumerate((("start", start), ("end", end))):
        try:
            if which == "end" and flags.end is None and len(end_letters) > 1:
                raise UnsettledError(f"the end may be {listed(end_letters, 'or')}; give --end")
            if place is None and not usual:
                raise missing(which)
            found[which] = usual[at] if place is None else cells_at(place, which, sketch)
        except UnsettledError as doubt:
            doubts.append(doubt)
    first = found["start"][0] if "start" in found else None
    sketch = given.choices.sketch = sketch._replace(start=first, ends=tuple(found.get("end", ())))
    if doubts:
        raise doubts[0]
    if sketch.start in sketch.ends:
        raise UnsettledError("the start and the end are one cell; give --start and --end")
    return sketch


def _escape(sketch: Sketch) -> Escape:
    assert sketch.start
    marks = dict.fromkeys(sketch.ends, EXIT.symbol) | {sketch.start: WALKER.symbol}
    try:
        return Escape(with_symbols(terrain_of(sketch), marks))
    except InvalidPuzzleError as error:
        raise InputError(str(error)) from None


def _summary(sketch: Sketch) -> str:
    assert sketch.start
    size = f"{len(sketch.rows)}x{len(sketch.rows[0])}"
    walls = f"{quote(sketch.walls)} for wall" if sketch.walls else "no walls"
    end = cell_text(sketch.ends[0])
    if len(sketch.ends) > 1:
        end = f"any of {plural(len(sketch.ends), 'end')}"
    return f"{size} cells, with {walls}, from {cell_text(sketch.start)} to {end}"


def picture_like(text: str) -> Picture | None:
    """The picture in a text that looks like one: a block that is mostly of two symbols."""
    is_whole = len(text) <= _SAMPLE or any(bracket in text[:_SAMPLE] for bracket in "[{")
    try:
        picture = picture_in(text if is_whole else text[:_SAMPLE].rpartition("\n")[0])
    except InputError:
        return None
    symbols = picture.symbols
    widths = sorted(len(row.text) for row in picture.rows)
    is_a_block = len(widths) > 1 and widths[len(widths) // 2] >= max(3, widths[-1] * 2 // 3)
    is_plain = sum(symbols[symbol] for symbol in picture.fabric) >= 0.7 * symbols.total()
    is_text = any(symbol in "23456789\"',()" for symbol in picture.fabric)
    return (
        picture if picture.walls is not None or (is_a_block and is_plain and not is_text) else None
    )

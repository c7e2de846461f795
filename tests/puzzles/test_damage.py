"""One wrong character never costs a row or a puzzle in silence."""

import json
from random import Random

import pytest

from puzzles import InputError, loads
from tests.puzzles.test_pasted import SCALE
from tests.samples import random_board

SLIPS = "0179xlmZ?!-+=_,:;/\\|*<>~()[]{}`'\"#.o가"


def board(random):
    """Rows so narrow that one slip makes a word or a number of them are left out."""
    while True:
        rows = random_board(random, list(random.choice(["oo", "o@o", "RBO"])), 6, (0.3, 0.6))
        is_wordlike = len(rows) == 1 and rows[0][1:].count("#") < 2
        if len(rows[0]) > 3 and not is_wordlike:
            return rows


def sized(random):
    rows = board(random)
    return [f"{len(rows)} {len(rows[0])}", *rows]


def squares(random):
    def square():
        return random.choice("abcdefgh") + random.choice("12345678")

    return [f"{square()} {square()}" for _ in range(random.randint(1, 3))]


def laid_out(random, lines):
    """The text before the puzzle, the puzzle's own, and the text after it."""
    return random.choice(
        [
            ("", "\n".join(lines), ""),
            ("```\n", "\n".join(lines), "\n```"),
            ("// ", "\n// ".join(lines), ""),
            ('run("', json.dumps("\n".join(lines))[1:-1], '")'),
        ]
    )


def damaged_paste(random):
    make = random.choice([board, sized, squares])
    cases = [laid_out(random, make(random)) for _ in range(random.randint(2, 3))]
    if make is squares:
        cases = [case for case in cases if "run" not in case[0]] + [("", "a1 h8", "")] * 2
    gap = random.choice(["\n\n", "\n\nNext case\n"])
    whole = gap.join(map("".join, cases))
    which = random.randrange(len(cases))
    before, text, after = cases[which]
    without_marks = text.replace("\n// ", "\n" * 4)
    at = random.choice([at for at, character in enumerate(without_marks) if character != "\n"])
    slip = random.choice(SLIPS)
    slip = random.choice([slip, slip, slip + text[at], ""])
    cases[which] = before, text[:at] + slip + text[at + 1 :], after
    return whole, gap.join(map("".join, cases))


def shapes(text):
    """A lone row with a cell more or less is another whole board, so widths can't be compared."""
    return [len(getattr(level.puzzle, "board", ())) for level in loads(text, comments=False)]


def test_one_wrong_character_is_refused_or_loses_nothing():
    for seed in range(3000 * SCALE):
        whole, damaged = damaged_paste(Random(seed))
        expected = shapes(whole)
        try:
            found = shapes(damaged)
        except InputError:
            continue
        assert found == expected, (seed, damaged)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#.oo\n#7##", 2),
        ("#7##\n#.oo", 1),
        ("##x#\n#.oo", 1),
        ("oo\n.1", 2),
        ("o\no\n7", 3),
        ("0##\noo", 1),
        ("oo\n..\n>#", 3),
        ("oo\n#", 2),
        ("# # 5 #\n# o o .", 1),
        ("#`###\n#.oo.", 1),
        (".oo#\n\n.o.#", 3),
        ("R.?O#\n\n1 2\noo", 1),
        ("oo\n\no.\n?o", 4),
        ("cl d4\nb1 c3", 1),
        ("b1 c3\n?1 d4\nb1 c3", 2),
        ("b1 c3\nthen\nc1 d", 3),
        ("c1d4\nb1 c3", 1),
        ('f("1 2\\noo")\nf("1 4\\m#oo.")', 2),
        ('f("1 4n#oo.")\nf("1 2\\noo")', 1),
    ],
)
def test_damage_at_an_edge_is_refused_with_its_line(text, line):
    with pytest.raises(InputError) as caught:
        loads(text, comments=False)
    assert caught.value.line == line, caught.value

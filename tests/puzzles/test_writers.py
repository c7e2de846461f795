import zlib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from puzzles import InputError, load, loads
from puzzles.formats.judge_writer import write_judge_input
from puzzles.formats.level_rewriter import join_tables, rewrite_table, split_tables
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import seal, write_code
from puzzles.registry import all_kinds
from tests.samples import samples

STORED = Path(__file__).parent.parent / "stored"
AWKWARD = [
    '[/b] 동전 "x"',
    "a\\n\\",
    '"""',
    "\x1b[2J\x7f\x9b\n\t",
    "# fewest:1",
    "[[puzzle]]",
    "😀",
]


def levels(count=30):
    random = Random(0)
    return [
        replace(
            sample.level,
            title=random.choice([None, *AWKWARD]),
            note=random.choice([None, *AWKWARD]),
            limit=random.choice([None, 0, 10]),
        )
        for kind in all_kinds()
        for sample in samples(kind.name, count)
    ]


def test_level_files_round_trip_without_control_characters():
    text = write_levels(levels())
    assert loads(text) == levels()
    assert text.replace("\n", "").isprintable()


def test_codes_round_trip_in_letters_and_digits_and_hold_no_par():
    for level in levels():
        code = write_code(replace(level, par=3))
        assert code.removeprefix("fewest:").isalnum()
        assert load(code) == [level]


def test_a_code_is_found_in_a_chat_and_when_wrapped():
    level = load("traps/05")[0]
    code = write_code(level)
    wrapped = "\n  ".join(code[at : at + 40] for at in range(0, len(code), 40))
    assert (
        loads(f"try `{code}`!\n{wrapped}\nthanks\n{code}")
        == [replace(level, par=None, chapter=None)] * 3
    )


def test_every_damaged_code_is_refused_as_damaged():
    code = write_code(load("coins/03")[0])
    for at in range(len("fewest:"), len(code)):
        changed = [code[:at] + char + code[at + 1 :] for char in "2aZ-" if char != code[at]]
        for damaged in (code[:at], code[:at] + code[at + 1 :], *changed):
            with pytest.raises(InputError, match="damaged"):
                loads(damaged)


def test_a_newer_code_and_one_that_unpacks_too_far_are_refused():
    with pytest.raises(InputError, match="newer"):
        loads("fewest:" + seal("2", b"x"))
    with pytest.raises(InputError, match="past the limit of 16 MB"):
        loads("fewest:" + seal("1", zlib.compress(b" " * 20_000_000, wbits=-15)))


def test_format_1_codes_open():
    stored = [replace(level, par=None) for level in load(STORED / "level-1.toml")]
    assert load(STORED / "codes-1.txt") == stored


def test_the_judges_form_round_trips_or_says_why_not():
    written = 0
    for level in levels(60):
        try:
            text = write_judge_input([level])
        except InputError as error:
            refusal = str(error)
        else:
            refusal, written = "can't hold", written + 1
            read = loads(text)[0].puzzle
            assert read.steps(read.start) == level.puzzle.steps(level.puzzle.start)
        assert "can't hold" in refusal or "no judge" in refusal
    assert written > 20


def test_rewriting_turns_any_table_into_any_other_and_keeps_every_comment():
    for old, new in zip(levels(), levels()[1:], strict=False):
        if old.puzzle.kind == new.puzzle.kind:
            text = write_levels([old]).replace("[[puzzle]]\n", "# above\n[[puzzle]] # on\n", 1)
            head, [table] = split_tables(text.rstrip() + " # last\n# below")
            rewritten = join_tables(head, [rewrite_table(table, new)])
            assert loads(rewritten) == [new]
            assert all(f"# {word}" in rewritten for word in ("above", "on", "last", "below"))

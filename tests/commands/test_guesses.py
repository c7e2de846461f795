import pytest


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("9\n8 0 1 0", "a knight on a 9x9 board, from 8,0 to 1,0;"),
        ("8\n0 0\n7 0", "a knight on an 8x8 board, from 0,0 to 7,0;"),
        ("1\n8\n0\n0\n7\n0", "a knight on an 8x8 board"),
        ("1 8 0 0 7 0", "a knight on an 8x8 board"),
        ("2\n5 0 0 1 2\n6 0 0 2 1", "a knight on a 5x5 board, from 0,0 to 1,2 (case 1 of 2);"),
        ("Look at\n#oo.\nplease", "a coins board of one row, '#oo.' on line 2;"),
        ("#oo.\n####\n\nRBO", "coins, taking line 4 for a word, not a board;"),
    ],
)
def test_a_guess_is_noted_once(fewest, text, reading):
    status, out, err = fewest("solve", "-", "--judge", text=text)
    assert (status, err.count("read as"), "read as" in out) == (0, 1, False)
    assert err.startswith(f"fewest: note: read as {reading}")


def test_naming_the_kind_drops_the_note_and_nothing_else(fewest):
    guessed = fewest("solve", "-", text="9\n8 0 1 0")
    assert fewest("solve", "-", "--kind", "knight", text="9\n8 0 1 0") == (0, guessed.out, "")


@pytest.mark.parametrize(
    "text",
    [
        "2\n8\n0 0\n7 0\n5\n0 0\n1 2",
        "Input\n1\n8\n0 0\n7 0\nOutput\n5",
        'run("1\\n8\\n0 0\\n7 0")',
        "2 5 0 0 1 2 6 0 0 2 1",
        "e2 e4",
        "1 2\noo\nBest,\nROB",
        "oo",
        "Look at\n#oo.\n####",
        "2, 1, 2, [[1, 2, 1]], []",
    ],
)
def test_a_sure_reading_has_no_note(fewest, text):
    assert fewest("solve", "-", text=text).err == ""

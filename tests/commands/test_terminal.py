import signal
import subprocess
import sys

import pytest

from tests.samples import endless_coins
from tests.tui.terminal import Terminal

RIGHT = "\x1b[C"


@pytest.mark.parametrize("arguments", [["play", "-"], []])
def test_a_piped_puzzle_is_played_with_the_keyboard(arguments):
    with Terminal(*arguments, piped="3 4\n####\n#oo.\n####\n") as terminal:
        terminal.until("par 2")
        terminal.send(RIGHT * 2)
        terminal.until("Solved")
        terminal.send("q")
        assert terminal.exit_status() == 0


def test_replay_of_given_moves():
    with Terminal("replay", "-", "RLRR", piped="####\n#oo.\n####\n") as terminal:
        terminal.until("Solved with 4 moves")


def test_quitting_does_not_wait_for_a_search():
    with Terminal("-", piped=endless_coins()) as terminal:
        terminal.until("Searching")
        terminal.send("q")
        assert terminal.exit_status() == 0


def test_a_long_solve_shows_progress_and_stops_cleanly_when_interrupted():
    with Terminal("solve", "-", piped=endless_coins()) as terminal:
        terminal.until("Searching [")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.exit_status() == 130
        assert "Traceback" not in terminal.text


def test_an_interruption_during_the_imports_is_as_quiet():
    program = """
import sys
from tui.cli import main
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "puzzles.errors":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
sys.exit(main(["solve", "coins/01"]))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_leaves_the_terminal_as_it_was(ending):
    with Terminal("coins/01") as terminal:
        terminal.until("Hint")
        assert not terminal.is_restored
        terminal.process.send_signal(ending)
        terminal.until(lambda: terminal.is_restored)
        assert (terminal.exit_status(), "Traceback" in terminal.text) == (128 + ending, False)

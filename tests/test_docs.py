"""The examples in the docs are run as they stand."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import puzzles
import solvers
from tests.tui.terminal import needs_posix

ROOT = Path(__file__).parent.parent
PAGES = {
    page.name: page.read_text("utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def blocks(language, text=None):
    return re.findall(rf"^```{language}\n(.*?)^```", text or "\n".join(PAGES.values()), re.M | re.S)


@needs_posix
@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if blocks("console", text)])
def test_commands_print_what_is_shown(page, tmp_path):
    """A page's commands run in order, in a folder that they may write to."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONUTF8": "1"}
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    session = "".join(blocks("console", PAGES[page]))
    for command, output in re.findall(r"^\$ (.*)\n((?:(?!\$).*\n)*)", session, re.M):
        done = subprocess.run(
            command, shell=True, capture_output=True, env=environment, cwd=tmp_path
        )
        assert done.stdout.decode() == output, command


def test_rules_files_and_level_files_load_and_can_be_won(tmp_path):
    for number, block in enumerate(blocks("python")):
        (path := tmp_path / f"{number}.py").write_text(block, "utf-8")
        assert puzzles.load_rules(path)
    levels = [level for block in blocks("toml") for level in puzzles.loads(block)]
    assert {"paint", "coins"} <= {level.puzzle.kind for level in levels}
    assert all(solvers.Solver(level.puzzle).solve().cost for level in levels)


def test_the_api_page_runs_and_names_all_that_is_public():
    page = ROOT / "docs" / "api.md"
    results = doctest.testfile(str(page), module_relative=False)
    assert (results.failed, results.attempted > 0) == (0, True)
    assert all(f"`{name}" in page.read_text("utf-8") for name in puzzles.__all__ + solvers.__all__)

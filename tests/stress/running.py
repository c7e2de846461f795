"""Runs `fewest stress` as a user does."""

import json
import subprocess
from pathlib import Path

from tests.tui.terminal import FEWEST

SOLUTIONS = Path(__file__).with_name("solutions")


def stress(*arguments, **options):
    command = [FEWEST, "stress", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def verdict(*arguments):
    done = stress("--json", *arguments)
    report = json.loads(done.stdout)
    assert done.returncode == (report["verdict"] != "passed")
    return report


def written(folder, name, text):
    (folder / name).write_text(text)
    return folder / name

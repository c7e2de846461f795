"""A small process that starts programs, and says what each used. It needs only Python itself.

A child is charged with the peak memory of its parent, and the hunt's may be hundreds of megabytes.
It reads one job a line, and answers each with the process's id and then with its ending.
"""

import json
import os
import resource
import subprocess
import sys
from contextlib import suppress
from functools import partial
from typing import Any

# The shell sets the stack, in kilobytes, as CPython's `setrlimit` can't on macOS.
_WITH_A_DEEP_STACK = 'ulimit -Ss 524288 2>/dev/null || ulimit -Ss "$(ulimit -Hs)"; exec "$@"'


def _confine(cpu_seconds: int, file_bytes: int) -> None:
    for limit, wanted in (
        (resource.RLIMIT_CPU, cpu_seconds),  # in case the hunt itself is killed
        (resource.RLIMIT_FSIZE, file_bytes),
        (resource.RLIMIT_CORE, 0),
    ):
        most = resource.getrlimit(limit)[1]
        with suppress(ValueError, OSError):
            allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(limit, (allowed, most))


def _run(job: dict[str, Any]) -> None:
    given, output, errors = job["streams"]
    with open(given, "rb") as stdin, open(output, "ab") as stdout, open(errors, "ab") as stderr:
        process = subprocess.Popen(
            ["/bin/sh", "-c", _WITH_A_DEEP_STACK, "sh", *job["command"]],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=job["folder"],
            env=os.environ | job["environment"],
            start_new_session=True,
            preexec_fn=partial(_confine, *job["limits"]),
        )
    print(json.dumps({"pid": process.pid}), flush=True)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([process.returncode, usage.ru_utime + usage.ru_stime, peak]), flush=True)


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            _run(json.loads(line))
        except OSError as error:
            print(json.dumps({"errno": error.errno}), flush=True)

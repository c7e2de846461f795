"""A level's findings in words, for `analyse` and the editor."""

from typing import Any

from puzzles.drafts.pack import Draft
from solvers.analysis.difficulty import BANDS, Difficulty
from solvers.analysis.level_survey import Findings
from solvers.route_count import MOST_ROUTES

_UNKNOWN = "not known"
_MOST_LISTED = 40


def idle_names(draft: Any, findings: Findings) -> list[str] | None:
    """Such as "0,3" for a cell, and "2->5" for a road."""
    return None if findings.idle is None else [draft.name_of(part) for part in findings.idle]


def finding_rows(draft: Draft, findings: Findings, in_brief: bool = False) -> list[tuple[str, str]]:
    """Each as its name and its value. In brief, the routes are left out and the idle counted."""
    routes, states, dead_ends, score, needs, idle = findings
    rows = [
        ("Optimal routes", f"{routes:,} or more" if routes == MOST_ROUTES else _count(routes)),
        ("Positions", _count(states)),
        ("Dead ends", _count(dead_ends)),
    ]
    if score is not None:
        band = next((name for name, scores in BANDS.items() if score in scores), Difficulty.EASY)
        rows.append(("Difficulty", f"{score:,} ({band})"))
    if draft.spec.ideas:
        rows.append(("Needs", _listed(needs, "nothing")))
    if in_brief:
        return [*rows[1:], ("Idle", _UNKNOWN if idle is None else f"{len(idle) or 'nothing'}")]
    return [*rows, ("Idle", _listed(idle_names(draft, findings), "nothing"))]


def _count(number: int | None) -> str:
    return "too many" if number is None else f"{number:,}"


def _listed(names: list[str] | None, empty: str) -> str:
    if names is None:
        return _UNKNOWN
    more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    return " ".join(names[:_MOST_LISTED]) + more or empty

"""Editing, without a screen."""

import threading

from tests.tui.harness import drafting
from tui.drawing.canvas import Canvas
from tui.drawing.look import Look
from tui.drawing.map import lattice_view

RIGHT, LEFT, UP, DOWN = ("step", 0, 1), ("step", 0, -1), ("step", -1, 0), ("step", 1, 0)


def par_of(edit):
    return " ".join(" ".join(edit.controller.display().par[:2]).split())


def test_the_par_follows_the_draft():
    edit = drafting(text="#####\n#oo..\n#####")
    assert par_of(edit) == "Par 3 1 optimal route"
    assert par_of(edit.each(("set_field", "limit", "2"))) == "Too long: needs 3, the limit is 2."
    assert par_of(edit.each(*[RIGHT] * 9, ("typed", "#"))) == "No par: it is impossible."
    assert "place a second coin" in par_of(edit.each(LEFT, LEFT, ("typed", ".")))


def test_rooms_stay_put_and_parallel_roads_are_edited_apart():
    edit = drafting("traps/01").each(("typed", "d"), RIGHT, "use", ("typed", "7"), "grab", LEFT)
    edit.each(("cycle_road", 1), ("cycle_road", 1), "reverse", UP, RIGHT, RIGHT)
    draft = edit.each("grab", DOWN, "grab").controller.document.level.draft
    assert draft.roads == ((1, 2, 2), (3, 2, 3), (2, 1, 7))
    assert draft.places == ((0, 0), (0, 1), (1, 2))
    draft = edit.each(UP, LEFT, LEFT, "erase").controller.document.level.draft
    assert (draft.roads, draft.places) == (((2, 1, 3),), ((0, 1), (1, 2)))


def test_a_refusal_is_said_and_changes_nothing():
    edit = drafting(kind="coins")
    before = edit.controller.document.pack
    assert edit.each("playtest").said == "Place two coins (o) first."
    assert edit.each("grab").said == "There is no piece here to pick up."
    assert (edit.controller.document.pack, edit.requests) == (before, [])


def test_a_tools_commands_are_offered_only_on_its_own_shape():
    grid, graph = drafting("coins/01").controller, drafting("traps/01").controller
    assert [grid.allows(name) for name in ("resize", "shift", "search")] == [True, False, False]
    assert [graph.allows(name) for name in ("resize", "shift", "search")] == [False, True, True]


def test_an_edit_is_drawn_while_its_map_is_still_being_planned(monkeypatch):
    edit, may_plan, plan = drafting("traps/01"), threading.Event(), lattice_view._plan

    def drawn():
        view, picture, _ = edit.controller.display().frame
        view.paint(canvas := Canvas(60, 20, (0, 0, 0)), picture, Look())
        return "".join(canvas.text())

    while "Laying" in drawn():
        edit.take_posted()
    monkeypatch.setattr(lattice_view, "_plan", lambda *what: may_plan.wait(30) and plan(*what))
    edit.each(("typed", "d"), DOWN, "use")
    assert ("Laying" in drawn(), "─2─" in drawn(), "4" in drawn()) == (True, True, True)
    may_plan.set()
    while "Laying" in drawn():
        edit.take_posted()
    assert "▼" in drawn()


def test_findings_mark_what_is_idle_and_it_can_be_removed():
    editor = drafting("coins/41").each(("overlay", "findings"))
    shown = editor.controller.display()
    assert (dict(shown.findings)["Needs"], len(shown.marks)) == ("gate", 4)
    editor.do("prune")
    while not editor.said.startswith("Removed 4"):
        editor.take_posted()
    assert dict(editor.settle().controller.display().findings)["Idle"] == "nothing"
    assert len(editor.each("undo").controller.display().marks) == 4

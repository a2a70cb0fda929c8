"""Contact clipping, for two convex shapes: the incident edge is cut to the reference edge."""

from __future__ import annotations

from collections.abc import Iterator

from app.explain.blocks import HIDDEN, Formula, Section, exercise
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.contacts.run import ClippingRun, Stage
from app.explain.methods.method import Found, Method, Step
from app.explain.numbers import counted, point
from app.explain.pair import contact
from app.explain.pair.pair import SolvedPair
from app.explain.quantity import ReadFrom
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from geometry import Form, Shape, diagnose
from geometry.lazy import lazily
from geometry.textbook import clipping

with lazily():
    from app.explain.methods.contacts import marks, steps

_OWNERS = "first", "second"


def _run_of(story: Story) -> ClippingRun | None:
    method = story.analysis.method
    return method.run if isinstance(method, ContactsMethod) else None


def _cuts(run: ClippingRun) -> int | None:
    """How many ends the side planes have moved or dropped."""
    return run.clipping and sum(end not in run.clipping.ends[-1] for end in run.clipping.ends[0])


_run = ReadFrom(_run_of)
_QUANTITIES = {
    "contacts": _run.number(lambda run: len(run.contacts)),
    "contact_points": _run.text(
        lambda run: " and ".join(run.point(on_b) for _, on_b in run.contacts) or None, "none"
    ),
    "cuts": _run.number(_cuts, missing="0"),
    "reference": _run.text(lambda run: run.edge_names[0], missing="none"),
    "incident": _run.text(lambda run: run.edge_names[1], missing="none"),
    "reference_owner": _run.word(lambda run: run.clipping and _OWNERS[run.clipping.owner], _OWNERS),
}


class ContactsMethod(Method):
    id, title = "contacts", "Contacts"
    listing = Listing(clipping.contacts, None)
    switches = contact.SWITCHES
    quantities = _QUANTITIES

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        self.run = ClippingRun(pair)

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return Form.CONCAVE not in (diagnose(a).form, diagnose(b).form)

    @property
    def step_count(self) -> int:
        return len(self.run.stages)

    def step(self, index: int) -> Step:
        return steps.step(self.run, index)

    @property
    def work(self) -> str:
        if self.run.normal is None:
            return "nothing to clip"
        kept = counted(len(self.run.contacts), "contact")
        return f"a normal, {'2 side planes' if self.run.clipping else 'no clipping'}, {kept}"

    def found(self) -> Found:
        depths = [(on_b - on_a).length for on_a, on_b in self.run.contacts]
        return Found(max(depths), 0.0) if depths else Found(0.0, None)

    def marks(self, story: Story) -> Iterator[Mark]:
        return marks.marks(story, self.run)

    def sections(self, story: Story) -> Iterator[Section]:
        run = self.run
        if story.finished or run.normal is None or run.clipping is None:
            return  # The pair's own section lists the contacts.
        known = run.stages[story.step_index] - story.hide_answers
        owner, (reference, incident) = run.clipping.owner, run.edge_names
        ends = run.clipping.ends[max(0, min(known - Stage.INCIDENT, 2))]
        depths = ", ".join(run.number(run.clipping.depths.get(end, 0)) for end in sorted(ends))
        rows = (
            ("n", point(run.normal), Stage.NORMAL, Role.INK),
            ("reference", reference, Stage.REFERENCE, PAIR_ROLES[owner]),
            ("incident", incident, Stage.INCIDENT, PAIR_ROLES[1 - owner]),
            ("ends", " ".join(map(run.point, sorted(ends))) or "none", Stage.INCIDENT, Role.INK),
            ("depths", depths or "none", Stage.KEEP, Role.SHARED),
        )
        lines = [
            Formula(f"{name:<9} = {value}", role)
            if known >= stage
            else Formula(f"{name:<9} = {HIDDEN}", Role.MUTED)
            for name, value, stage, role in rows
        ]
        yield Section("working", "Working", lines)

    def exercises(self) -> Iterator[Section]:
        yield exercise("Find the normal. Which is the reference edge, and which the incident edge?")
        yield exercise("Clip the incident edge. Where are the contacts, and how deep is each?")

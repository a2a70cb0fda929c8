"""The sections that only some pairs have: concave shapes, motion, and rival answers."""

from collections.abc import Iterator

from app.document.scene import Claim
from app.explain.analysis import Analysis, Rival
from app.explain.blocks import Block, Fact, Formula, Note, Section
from app.explain.numbers import counted, number, parameter, point
from app.explain.roles import PAIR_ROLES, Role
from app.explain.steps import hull_answer
from app.explain.wording import brief, claim_words
from app.mistakes import judge
from geometry import Relation
from geometry.results import Collision, Form


def concave_section(analysis: Analysis, collision: Collision) -> Iterator[Section]:
    hulls = analysis.hulls
    if hulls is None:
        return
    blocks: list[Block] = [
        Formula(f"{tag}: {len(diagnosis.reflex)} reflex, {counted(len(loops), 'piece')}", role)
        for tag, diagnosis, loops, role in zip(
            analysis.tags, analysis.diagnoses, analysis.pieces, PAIR_ROLES, strict=True
        )
        if diagnosis.form is Form.CONCAVE
    ]
    if analysis.region and analysis.region.area:
        blocks.append(Fact("Shared area", number(analysis.region.area)))
    claim = Claim(hulls.relation is not Relation.APART, hulls.mtv)
    agrees = hulls.relation is collision.relation and judge(claim, collision)
    said = point(hulls.mtv) if hulls.mtv else hulls.relation.value
    blocks.append(Fact("SAT on the hulls", said, Role.INK if agrees else Role.WRONG))
    if agrees:
        blocks.append(Note("Here the convex hulls happen to give the same verdict."))
    elif collision.mtv is not None:
        depths = f"{number(hulls.depth)}, where {number(collision.depth)} is enough"
        blocks.append(Note(f"That is wrong: it pushes by {depths}."))
    else:
        blocks.append(Note(f"That is wrong: it is only the hulls that {hull_answer(hulls)}."))
    yield Section("concave", "Concave", blocks)


def sweep_section(analysis: Analysis) -> Iterator[Section]:
    sweep = analysis.sweep
    if sweep is None:
        return
    blocks: list[Block] = []
    if sweep.impact is None or (normal := analysis.impact_normal) is None:
        blocks.append(Fact("First contact", "none"))
    else:
        blocks += [
            Fact("First contact", f"t = {parameter(sweep.impact.time, True)}", Role.SHARED),
            Fact("At", point(sweep.impact.point)),
            Fact(f"Normal, towards {analysis.tags[analysis.mover]}", point(normal)),
        ]
    blocks.append(Fact("At the end", sweep.end_relation.value))
    if sweep.tunnels:
        warning = "Tunnelling: a test at the end position alone would miss this hit."
        blocks.append(Note(warning, Role.WRONG))
    yield Section("sweep", "Sweep", blocks)


def rival_sections(analysis: Analysis) -> Iterator[Section]:
    if idle := analysis.idle_mistake:
        note = Note("This mistake cannot happen with these kinds of shape.")
        yield Section("mistake", "Classic mistake", [Note(idle.title, Role.INK), note])
    for rival in analysis.rivals:
        grade = "right" if rival.right else "wrong"
        if rival.mistake:
            yield Section("mistake", "Classic mistake", list(_mistake_blocks(rival)), grade)
        else:
            yield Section(
                "claim", brief(rival.claim.by) or "Your engine", list(_claim_blocks(rival)), grade
            )


def _says(rival: Rival) -> Fact:
    label, role = ("Right this time", Role.GOOD) if rival.right else ("Wrong answer", Role.WRONG)
    return Fact(label, claim_words(rival.claim), role)


def _mistake_blocks(rival: Rival) -> Iterator[Block]:
    assert rival.mistake is not None
    yield Note(rival.mistake.title, Role.INK)
    yield _says(rival)
    for line in (*rival.mistake.wrong_formula, *rival.working):
        yield Formula(line, Role.WRONG)
    yield Note("It should be:")
    for line in rival.mistake.right_formula:
        yield Formula(line, Role.GOOD)
    yield Note(rival.mistake.why)


def _claim_blocks(rival: Rival) -> Iterator[Block]:
    yield _says(rival)
    if rival.right or rival.claim.by:
        return
    if not rival.suspects:
        yield Note("None of the classic mistakes gives this answer.")
        return
    yield Note("The same answer comes from:")
    for mistake in rival.suspects:
        yield Note(f"{mistake.title} ({mistake.id})", Role.INK)
        if len(rival.suspects) <= 2:
            yield Note(mistake.why)

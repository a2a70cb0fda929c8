"""One whole check: ask every case, sort the failures, shrink one of each sort, name the cause."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from app.check.faults import ENDS_THE_RUN, Fault, Outcome, Trouble
from app.check.naming import name_mistakes
from app.check.options import Options
from app.check.question import Question
from app.check.shrinking import complexity, shrink
from app.check.subject import Subject
from geometry.results import Relation

_SHRINK_STARTS = 4
"""Shrinking can get stuck, so it starts from several failures."""
_SHRINK_SECONDS = 5.0
"""For each sort of failure. It only cuts short a slow function, or one that keeps exiting."""
_LOOSER_TOLERANCES = (1e-5, 1e-4)


@dataclass(frozen=True)
class Finding:
    fault: Fault
    families: Counter[str]
    """How many cases of each family failed in this way."""
    smallest: Outcome


@dataclass(frozen=True)
class Report:
    name: str
    options: Options
    cases: int
    """How many were asked: fewer than planned if the function hung or exited."""
    findings: tuple[Finding, ...]
    mistakes: tuple[str, ...]
    passing_tolerance: float | None
    """A looser tolerance, still small, at which every answer would pass."""
    printed_lines: int
    first_printed: str
    last_printed: tuple[str, ...]

    @property
    def failures(self) -> int:
        return sum(finding.families.total() for finding in self.findings)


def check(subject: Subject, progress: Callable[[int, int], None] | None = None) -> Report:
    """Run the check. The subject's process has ended by the time this returns or raises."""
    try:
        return _check(subject, progress)
    finally:
        subject.close(patiently=False)


def _check(subject: Subject, progress: Callable[[int, int], None] | None) -> Report:
    options, rules = subject.options, subject.rules
    families, outcomes = [], []
    for family, question in islice(rules.cases(options), options.cases):
        question = question.boxed() if options.boxes else question
        reply = subject.ask(question)
        families.append(family)
        outcomes.append(Outcome(question, reply))
        if isinstance(reply, Trouble) and reply.fault in ENDS_THE_RUN:
            break
        if progress is not None:
            progress(len(outcomes), options.cases)
    last_printed = tuple(subject.printed.last)

    settled = rules.settled(outcomes, options)
    faults = [rules.fault_of(outcome, settled) for outcome in outcomes]
    findings = []
    for fault in Fault:
        failed = [index for index, found in enumerate(faults) if found is fault]
        if failed:
            smallest = _smallest(subject, fault, [outcomes[index] for index in failed])
            findings.append(Finding(fault, Counter(families[index] for index in failed), smallest))
    subject.close(patiently=True)

    judged = list(zip(outcomes, faults, strict=True))
    return Report(
        name=subject.name,
        options=options,
        cases=len(outcomes),
        findings=tuple(findings),
        mistakes=tuple(name_mistakes(judged, options)) if findings else (),
        passing_tolerance=_passing_tolerance([one for one, fault in judged if fault], subject),
        printed_lines=subject.printed.count,
        first_printed=subject.printed.first,
        last_printed=last_printed,
    )


def _smallest(subject: Subject, fault: Fault, failures: list[Outcome]) -> Outcome:
    # A plain overlap or gap shows a bug better than a touch does.
    relation = subject.rules.relation
    clear = [one for one in failures if relation(one.question) is not Relation.TOUCHING]
    known = {one.question: one for one in clear or failures}
    starts = sorted(known, key=complexity)[:_SHRINK_STARTS]
    if fault in (Fault.HUNG, Fault.EXTRA_ANSWER):
        return known[starts[0]]
    deadline = time.monotonic() + _SHRINK_SECONDS

    def still_fails(question: Question) -> bool:
        if time.monotonic() > deadline or (subject.options.boxes and question != question.boxed()):
            return False
        if clear and relation(question) is Relation.TOUCHING:
            return False
        outcome = Outcome(question, subject.ask(question))
        if subject.rules.fault_of(outcome, subject.options) is not fault:
            return False
        known[question] = outcome
        return True

    ends = [shrink(start, still_fails, concave=subject.options.concave) for start in starts]
    return known[min(ends, key=complexity)]


def _passing_tolerance(failures: list[Outcome], subject: Subject) -> float | None:
    for tolerance in _LOOSER_TOLERANCES:
        looser = replace(subject.options, tolerance=tolerance)
        if failures and all(
            subject.rules.fault_of(failure, looser) is None for failure in failures
        ):
            return tolerance
    return None

"""The top of the inspector: the answer for a pair, or why there is none."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Headline, Note, Section, exercise
from app.explain.numbers import number, parameter, point
from app.explain.pair.pair import Pair, SolvedPair
from app.explain.pair.rounding import is_rounded_touch
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Caption, Topic
from app.explain.wording import coming_hit, is_hit, marginal_note, verdict
from geometry import Collision, Impact, Relation
from geometry.lazy import lazily

with lazily():
    from app.explain.pair.motion import Motion

VALID_RELATIONS = (Relation.APART, Relation.TOUCHING, Relation.OVERLAPPING)


@dataclass(frozen=True)
class Verdict(Topic, ABC):
    pair: Pair

    @abstractmethod
    def blocks(self, story: Story) -> Iterator[Block]:
        """The headline, and what follows from it."""

    def sections(self, story: Story) -> Iterator[Section]:
        first, second = names = self.pair.names
        if not story.tells_answer:
            yield Section("verdict", "", [Headline(f"Do {first} and {second} meet?", None)])
            return
        blocks = list(self.blocks(story))
        named = zip(self.pair.tags, names, strict=True)
        if legend := [f"{tag} is {name}" for tag, name in named if tag != name]:
            blocks.append(Note(", and ".join(legend) + "."))
        yield Section("verdict", "", blocks)


@dataclass(frozen=True)
class Answered(Verdict):
    pair: SolvedPair

    def blocks(self, story: Story) -> Iterator[Block]:
        collision, motion = self.pair.collision, story.analysis.find(Motion)
        apart = collision.relation is Relation.APART
        if apart and motion and motion.blocked and story.shows(Overlay.SWEEP):
            yield from self._coming_hit(motion.blocked)
            return
        yield Headline(self._headline(), collision.relation)
        shared = collision.segments.points if collision.segments else ()
        labels = ("At",) if len(shared) == 1 else ("From", "To")
        for label, place in zip(labels, shared, strict=False):
            yield Fact(label, point(place), Role.SHARED)
        if collision.relation is Relation.APART:
            yield Fact("Distance", number(collision.distance))
        elif collision.mtv is None:
            yield Fact("Depth", "0")
        elif not collision.segments or story.shows(Overlay.MTV):
            yield Fact(f"Move {self.pair.names[0]} by", point(collision.mtv), Role.SHARED)
            yield Fact("Depth", number(collision.depth))
        # As many rows for touching or apart as for overlapping, so that the panel holds still.
        if collision.mtv is None:
            hit = is_hit(collision.relation, story.scene.touching_hits)
            yield Fact("Counts as", "a hit" if hit else "no hit", Role.SHARED if hit else Role.INK)
        if is_rounded_touch(collision):
            if story.scene.scope.panels is None:
                yield Note("Within rounding. View ▸ Rounding errors shows it.")
        elif note := marginal_note(collision):
            yield Note(note, Role.INK)

    def _coming_hit(self, impact: Impact) -> Iterator[Block]:
        """With a motion on show, "apart" and "no hit" would answer the wrong question."""
        names = self.pair.names
        yield Headline(coming_hit(*names if self.pair.a.moves else names[::-1]), Relation.TOUCHING)
        yield Fact("Distance at the start", number(self.pair.collision.distance))
        yield Fact("Hits at", f"t = {parameter(impact.time, True)}", Role.SHARED)

    def _headline(self) -> str:
        (first, second), collision = self.pair.names, self.pair.collision
        if collision.marginal and not is_rounded_touch(collision):
            apart = collision.relation is Relation.APART
            return f"{first} and {second} {'all but touch' if apart else 'barely overlap'}"
        return verdict(first, second, collision.relation, collision)


class Unanswered(Verdict):
    @abstractmethod
    def why(self) -> str: ...

    def caption(self, story: Story) -> Caption:
        return Caption(self.why(), self.why())

    def exercises(self) -> Iterator[Section]:
        yield exercise("Do {} and {} meet? How can you tell?".format(*self.pair.names))


@dataclass(frozen=True)
class Unfinished(Unanswered):
    """The full answer is still being worked out."""

    relation: Relation | None

    def why(self) -> str:
        return "Working out the shortest way out…"

    def blocks(self, story: Story) -> Iterator[Block]:
        if self.relation is None:
            yield Headline("Testing {} and {}…".format(*self.pair.names), None)
        else:
            yield Headline(verdict(*self.pair.names, self.relation), self.relation)
        yield Fact("Depth" if self.relation is Relation.OVERLAPPING else "Distance", "working…")


class Invalid(Unanswered):
    def why(self) -> str:
        return "An outline crosses itself, so it has no clear inside to test."

    def blocks(self, story: Story) -> Iterator[Block]:
        yield Headline(verdict(*self.pair.names, Relation.INVALID), Relation.INVALID)
        yield Note("An outline crosses itself, so any answer would be a guess.", Role.WRONG)


@dataclass(frozen=True)
class Refused(Unanswered):
    """The shapes are over a limit."""

    reason: str

    def why(self) -> str:
        return f"{self.reason[:1].upper()}{self.reason[1:]}."

    def blocks(self, story: Story) -> Iterator[Block]:
        yield Headline("No answer for {} and {}".format(*self.pair.names), None)
        yield Note(self.why(), Role.WRONG)


def solved_pair(story: Story) -> SolvedPair | None:
    answered = story.analysis.find(Answered)
    return answered.pair if answered else None


def collision_of(story: Story) -> Collision | None:
    pair = solved_pair(story)
    return pair.collision if pair else None


def relation_of(story: Story) -> Relation | None:
    """Known also for an invalid pair, and often before the rest of the answer is."""
    match story.analysis.topics[0]:
        case Answered(pair):
            return pair.collision.relation
        case Unfinished(_, relation):
            return relation
        case Invalid():
            return Relation.INVALID
    return None

"""A ray's verdict, its first hit and the later ones."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.explain.blocks import Block, Fact, Headline, Note, Section
from app.explain.marks import Arrow, Dot, Label, Mark
from app.explain.numbers import number, point
from app.explain.ray import words
from app.explain.ray.cast import Cast, Hit
from app.explain.ray.marks import side_away_from
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Caption, Topic
from app.explain.wording import brief
from geometry import Box, Form, RayCase, Relation, Vec, diagnose
from geometry.exact.float_limits import clamped

NORMAL_LENGTH = 0.16
"""As a share of the ray's length."""
_ONLY_TOUCHES = (RayCase.STARTS_ON, RayCase.GRAZES, RayCase.ALONG_EDGE)


def question_for(name: str) -> str:
    return f"What does {name} hit first?"


@dataclass(frozen=True)
class Casting(Topic):
    """The verdict, until there is one."""

    name: str

    def sections(self, story: Story) -> Iterator[Section]:
        yield Section("verdict", "", [Headline(question_for(brief(self.name)), None)])

    def caption(self, story: Story) -> Caption:
        return Caption("Following the ray…", "Following the ray…")


@dataclass(frozen=True)
class FirstHit(Topic):
    cast: Cast
    beyond: Hit | None = None
    """What a ray that hits nothing would hit past its tip."""

    def sections(self, story: Story) -> Iterator[Section]:
        hidden: list[Block] = [Headline(question_for(self.cast.name), None)]
        yield Section("verdict", "", list(self._blocks()) if story.tells_answer else hidden)

    def _blocks(self) -> Iterator[Block]:
        cast, hit = self.cast, self.cast.first
        if hit is None:
            yield Headline(words.headline(cast), Relation.APART)
            yield Fact("Fraction t", "none from 0 on" if cast.ray.endless else "none from 0 to 1")
            if beyond := self.beyond:
                later = f"{beyond.name} at t = {words.fraction_text(beyond)}"
                yield Note(f"It stops short. Past its tip it would hit {later}.", Role.INK)
            return
        where = hit.where
        relation = Relation.TOUCHING if where.case in _ONLY_TOUCHES else Relation.OVERLAPPING
        yield Headline(words.headline(cast), relation)
        yield Fact("Fraction t", words.fraction_text(hit), Role.SHARED)
        yield Fact("Point", point(where.point), Role.SHARED)
        yield Fact("Normal", point(where.normal) if where.normal else "none")
        yield Fact("Distance", number((where.point - cast.ray.origin).length))
        if feature := cast.feature_of(hit):
            yield Fact("On", feature, Role.B)
        if note := words.disagreement(hit):
            yield Note(note, Role.INK)
        if diagnose(hit.item.shape).form is Form.SELF_CROSSING:
            yield Note(f"{hit.name} crosses itself, so only its edges count.", Role.WRONG)

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.tells_answer or self.cast.first is None:
            return
        ray, where = self.cast.ray, self.cast.first.where
        if where.normal:
            end = self._normal_end(where.point, where.normal)
            yield Arrow(where.point, end, Role.SHARED, 2.0)
            yield Label("n", end, Role.SHARED, "symbol", where.normal)
        yield Dot(where.point, Role.SHARED, "hit")
        text = f"t = {words.fraction_text(self.cast.first)} at {point(where.point)}"
        side = side_away_from(ray, where.normal or Vec(0, -1))
        yield Label(text, where.point, Role.SHARED, "boxed", side)

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        if (hit := self.cast.first) and hit.where.normal:
            yield self._normal_end(hit.where.point, hit.where.normal)

    def _normal_end(self, start: Vec, normal: Vec) -> Vec:
        return clamped(start + normal * (NORMAL_LENGTH * self.cast.length))


@dataclass(frozen=True)
class AllHits(Topic):
    """The list of hits, and a faint mark for each but the first."""

    cast: Cast

    def sections(self, story: Story) -> Iterator[Section]:
        cast = self.cast
        if story.tells_answer and any(hit is not cast.first for hit in cast.hits):
            blocks: list[Block] = [self._row(hit) for hit in cast.hits]
            if cast.has_more:
                blocks.append(Note("It hits more shapes than these."))
            yield Section("hits", "Along the ray", blocks, "fraction")

    def _row(self, hit: Hit) -> Fact:
        remarks = ["sensor" * hit.item.sensor, words.SHORT_CASES[hit.where.case]]
        label = ", ".join(filter(None, [hit.name, *remarks]))
        role = Role.SHARED if hit is self.cast.first else Role.INK
        return Fact(label, words.fraction_text(hit), role)

    def marks(self, story: Story) -> Iterator[Mark]:
        first = self.cast.first
        for hit in self.cast.hits if story.tells_answer else ():
            if first is None or hit.where.point != first.where.point:
                yield Dot(hit.where.point, Role.MUTED)


def cast_of(story: Story) -> Cast | None:
    answer = story.analysis.find(FirstHit)
    return answer.cast if answer else None

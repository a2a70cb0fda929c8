"""Solves a ray: one search of the scene, and the topics that explain it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from app.document.scene import Claim, Item, Overlay, Scene
from app.explain.analysis import Analysis
from app.explain.engine.answer import judge_ray
from app.explain.marks import Dot, Mark, Stroke
from app.explain.ray import bounce
from app.explain.ray.answer import AllHits, Casting, FirstHit, cast_of
from app.explain.ray.cast import Cast, bounce_of, first_hit, ray_of
from app.explain.ray.circle import Quadratic
from app.explain.ray.marks import ray_marks
from app.explain.ray.method import RayMethod
from app.explain.ray.mistake import run_mistake
from app.explain.ray.slabs import Slabs
from app.explain.ray.steps import EdgeByEdge, Target
from app.explain.ray.switches import BOUNCE
from app.explain.roles import Role
from app.explain.shapes import name_label
from app.explain.story import Story
from app.explain.topic import Layer, Topic
from geometry import Ray
from geometry.queries.points import distance_to

MOST_BODIES_TO_COMPARE = 40
METHODS: tuple[type[RayMethod], ...] = (EdgeByEdge, Slabs, Quadratic)


@dataclass(frozen=True)
class RayItself(Topic):
    item: Item

    layer = Layer.STRUCTURE

    def marks(self, story: Story) -> Iterator[Mark]:
        yield from ray_marks(ray_of(self.item), Role.A, 1.8)
        cast = cast_of(story)
        if story.tells_answer and cast and cast.first:  # It is bold as far as it gets.
            yield Stroke((cast.ray.origin, cast.first.where.point), Role.A, 3.2)
        yield from (Dot(end, Role.A, "vertex") for end in self.item.shape.points)
        yield name_label(self.item, Role.A)


@dataclass(frozen=True)
class RayQuestion:
    item: Item
    bodies: tuple[Item, ...]
    wants_bounce: bool = False
    claim: Claim | None = None
    chosen: type[RayMethod] | None = None
    mistake: str | None = None

    has_second_view = False
    switches = (BOUNCE,)
    methods = METHODS
    tags = ("",)

    @staticmethod
    def of(scene: Scene, ray: Item) -> RayQuestion:
        chosen = next((method for method in METHODS if method.id == scene.method), None)
        bounces = Overlay.BOUNCE in scene.overlays
        return RayQuestion(ray, scene.bodies, bounces, scene.claim, chosen, scene.mistake)

    @property
    def items(self) -> tuple[Item, ...]:
        return (self.item,)

    def solve(self) -> Analysis:
        cast = Cast.of(self.item, self.bodies)
        endless = Ray(cast.ray.origin, cast.ray.tip, endless=True)
        beyond = None if cast.first else first_hit(endless, self.bodies, self.item.body)
        hit = cast.first or beyond
        target = hit.item if hit else self._nearest_miss()
        usual = Quadratic if target and len(target.shape.points) == 1 else EdgeByEdge
        steps = (self.chosen or usual)(cast, target)
        topics = (
            FirstHit(cast, beyond),
            run_mistake(cast, target, self.bodies, self.mistake),
            judge_ray(self.claim, cast, self.bodies),
            AllHits(cast),
            steps,
            bounce.Bouncing(cast, bounce_of(cast, self.bodies)) if self.wants_bounce else None,
            Target(cast, target) if target else None,
            RayItself(self.item),
        )
        return Analysis(self, tuple(filter(None, topics)), steps)

    def preview(self) -> Analysis:
        return self.pending()

    def pending(self) -> Analysis:
        return Analysis(self, (Casting(self.item.name), RayItself(self.item)))

    def _nearest_miss(self) -> Item | None:
        """A shape for the steps to test when none is hit: the nearest to the tip."""
        if len(self.bodies) > MOST_BODIES_TO_COMPARE:
            return None
        tip = ray_of(self.item).tip
        solid = [
            body for body in self.bodies if not (body.sensor or body.is_part_of(self.item.body))
        ]
        return min(solid, key=lambda body: distance_to(body.shape, tip), default=None)

"""Pushing the first shape out of its partner, or the mover out of everything."""

from app.document import edits
from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.explain.pair.verdicts import collision_of
from app.explain.wording import brief
from app.ui.session import Session
from geometry import Relation, Shape
from geometry.lazy import lazily

with lazily():
    from app.explain.level import level_of, own_parts
    from app.explain.mover.answer import pushed_out
    from app.explain.mover.verdicts import MoverVerdict
    from geometry import push_out

MOST_NAMED = 3


def can_push_out(session: Session) -> bool:
    story = session.story
    topics = story.analysis.topics if story.scene.probe else ()
    verdict = next((topic for topic in topics if isinstance(topic, MoverVerdict)), None)
    answer = verdict.solved.answer if verdict else collision_of(story)
    return answer is not None and answer.mtv is not None and not session.hides_answers


def push(session: Session) -> None:
    scene = session.scene
    pushed = scene.in_focus[0]
    if pushed.locked:
        advice = "Unlock it, or swap the pair." if scene.focus else "Unlock it first."
        raise InputError(f"{brief(pushed.name)} is locked. {advice}")

    def work(_: object) -> tuple[Shape, list[Item]]:
        if scene.focus is None:
            return pushed_out(scene, pushed.name), []
        freed = push_out(pushed.shape, scene.focus[1].shape)
        return freed, _overlapped(scene, pushed.name, freed) if pushed.is_solid else []

    def move(result: tuple[Shape, list[Item]]) -> None:
        freed, inside = result
        session.editor.change(edits.with_shapes(session.scene, {pushed.name: freed}))
        if inside:
            names = ", ".join(brief(item.name) for item in inside[:MOST_NAMED])
            more = f" and {len(inside) - MOST_NAMED:,} more" if len(inside) > MOST_NAMED else ""
            sentence = f"After that push, {brief(pushed.name)} is inside {names}{more}."
            session.inspection.report_landing(session.scene, sentence)

    session.tasks.run("Pushing out", work, move, slot="pushing")


def _overlapped(scene: Scene, name: str, shape: Shape) -> list[Item]:
    bodies, level, sensors = level_of(scene.bodies)
    met = level.meets(shape, sensors | own_parts(bodies, bodies.index(scene.item(name))))
    return [bodies[index] for index, hit in met.items() if hit.relation is Relation.OVERLAPPING]

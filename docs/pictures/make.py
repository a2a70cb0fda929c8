"""Makes the manual's pictures with the app itself: python -m docs.pictures.make"""

import tempfile
from dataclasses import replace
from pathlib import Path

from app.document import annotating
from app.document.annotations import Annotation
from app.document.edits import with_motion
from app.document.scene import DEFAULT_OVERLAYS, Item, Overlay, Scene
from app.lessons import find_lesson
from app.mistakes import MISTAKES
from app.render.pixels import Pixel
from app.render.skia_backend import surfaces
from app.ui.actions import teaching
from app.ui.events import Pointer
from geometry import Circle, Polygon, Segment, Vec
from tests.fixtures.scenes import box
from tests.scan.engines import Platformer, json_lines
from tests.ui.driver import Driver, scene_of

SCALE = 1.5
CUP = Polygon([(3, 0), (11, 0), (11, 7), (9, 7), (8.5, 2), (5.5, 2), (5, 7), (3, 7)])
LOG = """12:03:44.120 [DEBUG] player=[(128, 40), (160, 44), (156, 72), (124, 68)]
12:03:44.121 [DEBUG] wall=[(100, 20), (240, 20), (240, 140), (100, 140)]"""


def polygons(app):
    app.draw()


def segments(app):
    app.keys("t")
    app.show(scene_of(Segment((1, 3), (9, 7)), Segment((4, 7.5), (8, 1.5))))


def concave(app):
    wedge = Polygon([(6.5, 3), (9.5, 4.5), (6.5, 6)])
    app.show(scene_of(wedge, CUP, overlays=DEFAULT_OVERLAYS | {Overlay.HULL, Overlay.MINKOWSKI}))


def sweep(app):
    wall = Polygon([(7, 0), (7.5, 0), (7.5, 7), (7, 7)])
    app.show(with_motion(scene_of(Circle((1, 2), 1), wall), "A", Vec(11, 3)))


def seam(app):
    tiles = [Item(f"tile_{n}", box(64 * n, 224, 64 * n + 64, 288)) for n in (3, 4, 5)]
    player = Item("player", box(314, 168, 346, 234))
    app.show(Scene((player, *tiles), y_down=True, mover="player"))


def recording(app):
    game = Platformer(seed=1, bug="list order", columns=60, rows=2, movers=1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "play.jsonl")
        path.write_text("".join(json_lines(game.level, game.ticks(600))))
        app.bench.drop(path)
        app.draw()
    app.keys(">")
    text = Annotation("text", (Vec(1100, 19),), "Snags here, on a flat floor")
    arrow = Annotation("arrow", (Vec(1126, 24), Vec(1150, 54)))
    app.session.editor.change(annotating.added(app.scene, (text, arrow)))


def gjk(app):
    app.show(replace(app.scene, items=app.scene.items[:2], method="gjk", step=5))


def steps(app):
    app.show(replace(app.scene, items=app.scene.items[:2], step=3))


def lesson(app):
    teaching.start_lesson(app.session, find_lesson("r-and-s"))
    app.keys("f5", *["pagedown"] * 6)


def engine(app):
    app.host.text = LOG
    app.keys("ctrl+v")
    app.press_control("paste:close")
    x, y = MISTAKES["shared-length"].run(app.shape("player"), app.shape("wall")).claim.mtv
    app.keys("shift+w")
    app.type(f"({x:.2f}, {y:.2f})")
    app.keys("enter")


if __name__ == "__main__":
    for arrange in (
        polygons,
        segments,
        concave,
        sweep,
        seam,
        recording,
        gjk,
        steps,
        lesson,
        engine,
    ):
        with tempfile.TemporaryDirectory() as state:
            app = Driver(Path(state))
            arrange(app)
            app.bench.move(Pointer(Pixel(-1, -1)))
            app.wait(60)
            app.bench.dirty = True
            while app.bench.dirty:  # A level takes several frames to paint.
                picture = surfaces.png(app.bench.draw, app.bench.size, SCALE)
            Path(__file__).with_name(f"{arrange.__name__}.png").write_bytes(picture)

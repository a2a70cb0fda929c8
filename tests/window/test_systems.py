"""Each system's own sequence of events, sent by a stand-in for pyglet's window."""

import sys
from types import SimpleNamespace

import pyglet
import pytest

from tests.window.stand_ins import CocoaApplication, CocoaWindow, Screen, Window, key

# isort: split
from app.ui.desktop.input import Input
from app.ui.desktop.systems.macos import MacOS
from app.ui.desktop.systems.windows import Windows
from app.ui.desktop.systems.x11 import X11
from app.ui.popups.menu import Menu
from app.ui.popups.question import Question
from tests.ui.driver import Driver

LEFT_BUTTON = 1
CMD = key.MOD_COMMAND


@pytest.fixture
def app(tmp_path, monkeypatch):
    driver = Driver(tmp_path)
    monkeypatch.setattr(pyglet.clock, "_default", pyglet.clock.Clock(driver.host.now))
    return driver


@pytest.fixture
def cocoa(monkeypatch):
    application = CocoaApplication()
    loop = SimpleNamespace(NSApp=application, appdelegate=object())
    monkeypatch.setattr(pyglet.app, "platform_event_loop", loop)
    delegate = SimpleNamespace(_AppDelegate=application)
    module = SimpleNamespace(_AppDelegate_Implementation=delegate)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", module)
    return application


def connect(app, system):
    """Returns the function that sends an event."""
    native = Window([Screen(0, 0, 1920, 1080)])
    app.input = Input(app.bench, system(native))  # pyglet holds its handlers only weakly.
    native.push_handlers(app.input)
    return native.dispatch_event


def hold(app, seconds):
    for _ in range(round(seconds / 0.05)):
        app.host.time += 0.05
        pyglet.clock.tick()


def three_edits(app):
    scenes = [app.scene.items]
    for _ in range(3):
        app.keys("n", "delete")
        scenes.append(app.scene.items)
    return scenes


def test_one_cmd_z_undoes_one_step_although_no_key_up_follows(app, cocoa):
    send, scenes = connect(app, MacOS), three_edits(app)
    send("on_key_press", key.LCOMMAND, CMD)
    send("on_key_press", key.Z, CMD)
    hold(app, 1)
    assert app.scene.items == scenes[2]


def test_elsewhere_a_held_ctrl_z_repeats(app):
    send, scenes = connect(app, Windows), three_edits(app)
    send("on_key_press", key.Z, key.MOD_CTRL)
    hold(app, 1)
    assert app.scene.items == scenes[0]


def test_cmd_with_a_russian_letter_is_the_shortcut_on_that_key(app, cocoa):
    send, scenes = connect(app, MacOS), three_edits(app)
    cocoa.key_code = 0x06
    send("on_key_press", None, CMD)
    send("on_key_release", None, 0)
    assert app.scene.items == scenes[2]


@pytest.mark.parametrize(
    ("system", "events"),
    [
        (X11, [("on_key_press", key.user_key(33), 0), ("on_text", "з")]),
        (Windows, [("on_key_press", key.P, 0), ("on_text", "з")]),
        (MacOS, [("on_text", "з"), ("on_key_press", None, 0)]),
    ],
)
def test_a_russian_letter_is_a_shortcut_except_in_a_field(app, cocoa, system, events):
    send, cocoa.key_code = connect(app, system), 0x23
    for event in events:
        send(*event)
    assert app.session.toolbox.tool == "polygon"
    app.keys("ctrl+k")
    for event in events:
        send(*event)
    assert app.gui.editing.editor.text == "з"


def test_cmd_q_asks_about_unsaved_work(app, cocoa):
    native = CocoaWindow([Screen(0, 0, 1440, 900)])
    native.push_handlers(on_close=app.bench.close)
    MacOS(native).settle_in()
    three_edits(app)
    cocoa.terminate_()
    assert not cocoa.terminated
    assert isinstance(app.session.popups.current, Question)


def test_ctrl_click_opens_the_menu_even_if_ctrl_comes_up_first(app, cocoa):
    send = connect(app, MacOS)
    send("on_mouse_press", 400, 400, LEFT_BUTTON, key.MOD_CTRL)
    send("on_mouse_release", 400, 400, LEFT_BUTTON, 0)
    assert isinstance(app.session.popups.current, Menu)


@pytest.mark.parametrize(("system", "away_from_the_user"), [(MacOS, -1), (Windows, 1), (X11, 1)])
def test_the_wheel_zooms_in_the_same_way_everywhere(app, system, away_from_the_user):
    before = app.session.camera.view
    connect(app, system)("on_mouse_scroll", 400, 400, 0, away_from_the_user)
    assert app.session.camera.view.width < before.width


def test_a_wobbly_swipe_only_pans_and_the_next_one_zooms(app):
    send, before = connect(app, MacOS), app.session.camera.view
    for across, up in [(1, 0.2), (0.8, 0.5), (0.3, 0.6), (0, 0.2), (1, 0.1), (0.1, 0.3)]:
        app.host.time += 1 / 60
        send("on_mouse_scroll", 400, 400, across, up)
    panned = app.session.camera.view
    assert (panned.width, panned.center.y) == pytest.approx((before.width, before.center.y))
    assert panned.center.x < before.center.x
    app.host.time += 0.5
    send("on_mouse_scroll", 400, 400, 0.1, 0.3)
    assert app.session.camera.view.width > before.width


@pytest.mark.parametrize(
    ("system", "window", "scale"),
    [
        (Windows, Window, 1),
        (Windows, Window, 1.25),
        (Windows, Window, 1.75),
        (MacOS, CocoaWindow, 2),
    ],
)
def test_present_fills_the_windows_screen_and_leaves_the_window_as_it_was(system, window, scale):
    projector = Screen(1920, -200, 1280, 1024, scale)
    native = window([Screen(0, 0, 1920, 1080, scale), projector])
    native.drag_to(2000, 50, 901, 653)
    before = native.get_location(), native.get_size()
    desktop = system(native)
    desktop.enter_fullscreen()
    assert (native.screen, native.get_location()) == (projector, (1920, -200))
    desktop.leave_fullscreen()
    assert (native.get_location(), native.get_size()) == before


@pytest.mark.parametrize("scale", [1, 1.25])
def test_on_a_small_screen_the_window_ends_above_the_task_bar(scale):
    screen = Screen(0, 0, 1366, 768, scale, task_bar=48)
    native = Window([screen], Windows.fitted((1280, 800), screen))
    native.set_location(130, 160)
    Windows(native).settle_in()
    (x, y), (width, height) = native.get_location(), native.get_size()
    assert 0 <= x <= 1366 - width
    assert 31 * scale <= y <= 768 - 48 - height

"""`lazily` itself, every use that is made of it, and what the first frame loads."""

import ast
import inspect
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from app.document.samples import OPENING_SCENE
from app.formats import page, scene_json
from geometry import lazy

ROOT = Path(__file__).parents[1]
MOST_MODULES = 280
"""Of some 700. Each costs a start about 2 ms, and a page's start 5 ms."""
NOT_IN_THE_FIRST_FRAME = (
    *("app.lessons", "app.check", "app.worksheets", "app.scan", "app.mistakes"),
    *("app.formats.read", "app.formats.write.export", "app.ui.popups.export_dialog"),
    *("app.explain.broad_phase", "app.explain.engine", "app.explain.methods.gjk.steps"),
    *("app.explain.mover.question", "app.explain.ray.question"),
    *("geometry.mover", "geometry.turning"),
)
ASKING_FOR_INSTANCES = "isinstance", "analysis.find"


@pytest.fixture
def importer(tmp_path, monkeypatch):
    """Makes a module from its lazy imports, which may name `heavy`, `pack` and `pack.inner`."""
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/inner.py").write_text("def one(): return 1")
    (tmp_path / "heavy.py").write_text("class Thing: ...\ndef double(x): return 2 * x")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(lazy, "_waiting", type(lazy._waiting)())

    def make(*imports):
        lines = "from geometry.lazy import lazily", "with lazily():", "    " + "; ".join(imports)
        (tmp_path / "pack/__init__.py").write_text("\n".join(lines))
        return import_module("pack")

    yield make
    for name in ("heavy", "pack", "pack.inner"):
        sys.modules.pop(name, None)


def test_the_first_call_imports_and_the_real_thing_takes_the_place(importer):
    module = importer("from heavy import double as twice")
    in_a_table = module.twice
    assert "heavy" not in sys.modules
    assert in_a_table(4) == 8 and in_a_table(x=5) == 10
    assert module.twice is sys.modules["heavy"].double


def test_a_module_waits_until_one_of_its_functions_is_called(importer):
    module = importer("import heavy", "from pack import inner")
    double, one = module.heavy.double, module.inner.one
    assert not {"heavy", "pack.inner"} & sys.modules.keys()
    assert double(one()) == 2
    assert (module.heavy, module.inner) == (sys.modules["heavy"], sys.modules["pack.inner"])


def test_isinstance_loads_nothing_and_is_right_once_another_module_has(importer):
    module = importer("from heavy import Thing", "import heavy")
    classes = module.Thing, module.heavy.Thing
    assert not isinstance(3, classes) and "heavy" not in sys.modules
    thing = import_module("heavy").Thing()
    assert all(isinstance(thing, one) and not isinstance(3, one) for one in classes)


def test_idle_moments_load_what_waits_one_import_at_a_time(importer):
    module = importer("from heavy import double", "from pack import inner")
    lazy.load_one()
    assert inspect.isfunction(module.double) and "pack.inner" not in sys.modules
    assert lazy.is_waiting()
    lazy.load_one()
    assert inspect.ismodule(module.inner) and not lazy.is_waiting()


def test_imports_after_a_block_are_plain_even_if_it_failed(importer):
    with pytest.raises(ZeroDivisionError):
        importer("import heavy", "1 / 0")
    import heavy

    assert inspect.ismodule(heavy)


def lazy_names(tree):
    """By the name that it is given here: its module, and its name there."""
    blocks = (node for node in tree.body if isinstance(node, ast.With))
    return {
        alias.asname or alias.name: (
            (node.module, alias.name) if isinstance(node, ast.ImportFrom) else (alias.name, None)
        )
        for block in blocks
        if ast.unparse(block.items[0]) == "lazily()"
        for node in block.body
        for alias in node.names
    }


def misuses(tree):
    """The uses that would go wrong with a stand-in. A name that does not exist raises."""
    names, in_annotations, parents = lazy_names(tree), set(), {}
    for node in ast.walk(tree):
        parents |= dict.fromkeys(ast.iter_child_nodes(node), node)
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            in_annotations.update(ast.walk(annotation))
    for node in ast.walk(tree):
        if not isinstance(node, ast.Name) or node.id not in names:
            continue
        module, name = names[node.id]
        value = import_module(module)
        if name:
            value = getattr(value, name, None)
            if value is None or isinstance(value, lazy.StandIn):
                value = import_module(f"{module}.{name}")
        use = node
        while isinstance(parents[use], ast.Attribute):
            use = parents[use]
            value = getattr(value, use.attr)
        if node not in in_annotations and not is_sound(use, value, module, parents):
            yield f"{ast.unparse(use)} in line {node.lineno}"


def is_sound(use, value, module, parents):
    parent = parents[use]
    if isinstance(parent, ast.Call) and parent.func is use:
        return True
    call = parents[parent] if isinstance(parent, ast.Tuple) else parent
    if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(ASKING_FOR_INSTANCES):
        # Otherwise it could have instances before `module` is imported.
        return value.__module__.startswith(module) and not getattr(value, "_is_protocol", False)
    is_method = isinstance(parents[parent], ast.ClassDef)
    return inspect.isroutine(value) and not (is_method or isinstance(parent, ast.Compare))


@pytest.mark.parametrize(
    ("code", "is_misuse"),
    [
        ("x = Fraction(1, 2) + Fraction.from_float(0.5)", False),
        ("def f(x: Fraction): return isinstance(x, (int, Fraction))", False),
        ("TABLE = {'root': math.sqrt}", False),
        ("x = math.pi", True),
        ("TABLE = {'fraction': Fraction}", True),
        ("x = isinstance(1, int | Fraction)", True),
        ("x = f is math.sqrt", True),
        ("class A(Fraction): ...", True),
        ("class A: method = math.sqrt", True),
        ("match x:\n case Fraction(): ...", True),
        ("try: ...\nexcept Fraction: ...", True),
    ],
)
def test_a_misuse_is_found(code, is_misuse):
    tree = ast.parse(f"with lazily():\n import math\n from fractions import Fraction\n{code}")
    assert any(misuses(tree)) == is_misuse


@pytest.fixture(scope="module")
def trees():
    paths = (path for top in ("app", "geometry") for path in (ROOT / top).rglob("*.py"))
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
            path.read_text("utf-8")
        )
        for path in paths
    }


def test_every_lazy_name_exists_and_is_used_only_as_a_stand_in_can_be(trees):
    users = {name: tree for name, tree in trees.items() if lazy_names(tree)}
    assert "app.ui.commands" in users
    assert [(name, use) for name, tree in users.items() for use in misuses(tree)] == []


def test_no_stand_in_is_imported_from_the_module_that_holds_it(trees):
    held = {(name, one) for name, tree in trees.items() for one in lazy_names(tree)}
    taken = [
        (name, node.module, alias.name)
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module != name
        for alias in node.names
        if (node.module, alias.name) in held
    ]
    assert taken == []


def test_the_first_frame_loads_little_and_the_first_drags_nothing_more():
    content = page.Content("scene", "opening", scene_json.dumps(OPENING_SCENE).encode())
    command = [sys.executable, "-m", "tests.page_start"]
    output = subprocess.check_output(command, input=page.embed(content), text=True, cwd=ROOT)
    loaded = json.loads(output)
    first = loaded["first frame"]
    assert [name for name in first if name.startswith(NOT_IN_THE_FIRST_FRAME)] == []
    assert len(first) <= MOST_MODULES, "import what the first frame does not show `lazily`"
    assert loaded["drags"] == first
    assert {"app.explain.mover.question", "app.ui.popups.export_dialog"} <= {*loaded["idle"]}


def test_opening_a_scene_file_loads_no_reader_of_other_forms(tmp_path):
    (tmp_path / "scene.json").write_text(scene_json.dumps(OPENING_SCENE))
    code = (
        "import pathlib, sys; from app.ui.desktop.files import DiskFiles\n"
        "assert DiskFiles().read(pathlib.Path('scene.json')).kind == 'scene'\n"
        "sys.exit('app.formats.read' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 0

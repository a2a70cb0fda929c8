"""The first release, unpacked from the repository's history to be measured beside this tree."""

import os
import subprocess
import tarfile
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

RELEASE = "6a9358d"
THIS_TREE = Path(__file__).parents[2]


@contextmanager
def unpacked_release():
    """A temporary folder with the release's `app` and `geometry` in it."""
    command = ["git", "archive", RELEASE, "app", "geometry"]
    archive = subprocess.check_output(command, cwd=THIS_TREE)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder)
        yield Path(folder)


def importing_from(tree, **variables):
    """Options for `subprocess` that make Python import `app` and `geometry` from that tree."""
    return {"cwd": tree, "env": os.environ | {"PYTHONPATH": str(tree), **variables}}

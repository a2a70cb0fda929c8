"""Pyodide, which runs Python in the browser: one pinned release, and the hash of each file."""

import base64
import hashlib
import os
from pathlib import Path

from app.document.errors import InputError
from app.formats.atomic import reason
from app.formats.page import packed

VERSION = "314.0.7"
ABI = "2026_0"
ADDRESSES = (
    f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/",
    f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/",
)
"""Pyodide's own, and then that of its npm package, from which the hashes were taken."""
HASHES = {
    "pyodide.mjs": "Lp79fMwxa4n2BLtugpUAoQMlbxIdg8iCUiP1r3h7nJLkQjwlXT1JzZTeHVL+f4Dg",
    "pyodide.asm.mjs": "/2281iaC0Iimw0B3Kagy1DBfZcJG3W4KYW+EmOqhsdY3fR9BJ88FE2Zt6y0KQKpa",
    "pyodide.asm.wasm": "y++qrQ72KPA1fTjLIuGMP+jppgGxjbLCgfdb0zMrnNnQVhxRUXTOTF6rTxNzllSu",
    "python_stdlib.zip": "xW3A5jmenkrPXbsgrIaB1FCJh9OuLT7FRMagsJMgtlhVc19k/mSy3+7nMaF/d767",
}
"""SHA-384, in Base64."""
INSTALLING = f"npm install pyodide@{VERSION}"
_ADVICE = f"`{INSTALLING}` puts the right files in node_modules/pyodide"


def runtime_for(folder: Path | None) -> dict[str, object]:
    """For `page.js`. With the folder of the npm package, the files themselves are in it."""
    if folder is None:
        return {"abi": ABI, "addresses": ADDRESSES, "hashes": HASHES}
    return {"abi": ABI, "files": {name: packed(data) for name, data in files_in(folder).items()}}


def files_in(folder: Path) -> dict[str, bytes]:
    """The folder may also be node_modules, or the one that npm was run in."""
    for package in (folder, folder / "pyodide", folder / "node_modules/pyodide"):
        # Path.exists would raise in a folder that may not be read.
        if any(os.path.exists(package / name) for name in HASHES):  # noqa: PTH110
            return {name: _checked(package, name) for name in HASHES}
    raise InputError(f"Pyodide is not in this folder; {_ADVICE}", source=str(folder))


def _checked(folder: Path, name: str) -> bytes:
    try:
        data = (folder / name).read_bytes()
    except OSError as error:
        cause = f"{name} cannot be read: {reason(error)}; {_ADVICE}"
        raise InputError(cause, source=str(folder)) from None
    if base64.b64encode(hashlib.sha384(data).digest()).decode() != HASHES[name]:
        raise InputError(f"{name} is not Pyodide {VERSION}'s; {_ADVICE}", source=str(folder))
    return data

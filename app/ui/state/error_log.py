"""Where unexpected errors are written down."""

import sys
import traceback
from datetime import datetime
from pathlib import Path

LARGEST_LOG = 1_000_000


def log_unexpected(error: Exception, folder: Path) -> str:
    """Append the traceback to the log, and return what to tell the user."""
    details = "".join(traceback.format_exception(error))
    file = folder / "errors.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        full = file.exists() and file.stat().st_size > LARGEST_LOG
        with file.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now().isoformat(timespec='seconds')}\n{details}\n")
        where = f"in {file}"
    except OSError:
        print(details, file=sys.stderr)
        where = "on the terminal"
    return (
        f"Something went wrong ({type(error).__name__}). Your scene is safe. Details are {where}."
    )

import math
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The Python processes that tests start must import this tree, whatever is installed.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("SEPAXIS_EXAMPLES", "100")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _unhurried():
    """However busy the machine is, one part of a frame takes no time from another."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("app.ui.hold.SHARED_BUDGET", math.inf)
        yield

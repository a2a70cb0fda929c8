import os
from pathlib import Path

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

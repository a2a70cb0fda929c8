"""Peak memory, on Linux."""

from pathlib import Path


def peak_megabytes(process="self"):
    """Unlike `ru_maxrss`, this does not start from the peak of the parent process."""
    status = Path(f"/proc/{process}/status").read_text().splitlines()
    return int(next(line for line in status if "VmHWM" in line).split()[1]) / 1024

"""A private X display, for tests and benchmarks of the real window."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def virtual_display(size=(1280, 800), *flags):
    read, write = os.pipe()
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", screen, "-noreset", *flags]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(read) as numbers:
            yield f":{int(numbers.readline())}"
    finally:
        server.terminate()
        server.wait()

import time


def eventually(condition, what="it", timeout=60):
    """The limit only keeps a fault from hanging the run."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.02)
    return result

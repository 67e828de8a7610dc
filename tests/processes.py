from contextlib import suppress

import psutil


def has_ended(process):
    """A zombie has: it only waits for a parent to notice."""
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True

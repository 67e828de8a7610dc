"""Runs the monkey for any count and seed."""

import argparse
import os
import shutil
import tempfile
import time
from pathlib import Path


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--events-a-start", type=int, default=2000, help="before the next game")
    parser.add_argument("--kiosk", action="store_true")
    parser.add_argument(
        "--real-worker", action="store_true", help="whose timing a seed cannot repeat"
    )
    parser.add_argument(
        "--games", nargs="+", default=argparse.SUPPRESS, help="ids, classic or fireworks"
    )
    parser.add_argument("--errand", help="a method in errands.py, with which each game begins")
    options = vars(parser.parse_args())

    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy"}
    from tests.monkey.run import run
    from tests.monkey.sights import sights

    folder = Path(tempfile.mkdtemp(prefix="monkey-"))
    try:
        reached = run(folder=folder, **options)
    except Exception as error:
        error.add_note(f"Its screen and data are in {folder}")
        raise
    shutil.rmtree(folder)
    for name, count in sorted(reached.items()):
        print(f"{count:9,}  {name}")
    print("Not reached:", ", ".join(sorted(sights(kiosk=options["kiosk"]) - set(reached))) or "-")
    print(f"No fault, in {time.process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()

"""Times opening one challenge, with its table not yet read."""

import argparse
from time import process_time
from typing import Final

from game.storage import challenges

TARGET_MS: Final = 200


def _opening_ms(challenge_id: str) -> float:
    """Reading the table, dealing the start and replaying the proof."""
    challenges.lines_of.cache_clear()
    started = process_time()
    if not challenges.challenge(challenge_id).is_proved():
        raise SystemExit(f"the proof of {challenge_id} does not replay")
    return (process_time() - started) * 1000


def main(argv: list[str]) -> int:
    usual = ["today:2028-12-31:3", "tour:double_klondike:5", "puzzle:1000"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=usual, metavar="ID")
    times = {one: _opening_ms(one) for one in parser.parse_args(argv).ids}
    print(f"{'Opening a challenge':<26}{'CPU ms':>8}")
    for challenge_id, ms in times.items():
        print(f"{challenge_id:<26}{ms:>8.1f}")
    print(f"{'required':<26}{TARGET_MS:>8}")
    return int(max(times.values()) > TARGET_MS)

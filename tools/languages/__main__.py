"""Updates, checks and compiles the catalogues: `python -m tools.languages [LANGUAGE ...]`."""

import argparse
import sys

from tools.languages.catalogues import TRANSLATED, update
from tools.languages.checks import faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="LANGUAGE", help=", ".join(TRANSLATED))
    codes = parser.parse_args().codes or TRANSLATED
    if unknown := [code for code in codes if code not in TRANSLATED]:
        parser.error(f"add {unknown[0]} to LANGUAGES in game/translation.py first")
    for code in codes:
        update(code)
    found = [f"{code}: {fault}" for code in codes for fault in faults(code)]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()

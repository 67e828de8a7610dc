"""Writes the manual's page of rules and its pictures: `python -m tools.manual [PART]`."""

import argparse
import os

from tools.manual.rules_page import PAGE, rules_page


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.manual", description=__doc__)
    parser.add_argument("part", nargs="?", choices=("rules", "pictures"), help="only this")
    part = parser.parse_args().part
    if part != "pictures":
        PAGE.write_text(rules_page(), "utf-8", newline="\n")
    if part != "rules":
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        from tools.manual.pictures import draw_all

        draw_all()


if __name__ == "__main__":
    main()

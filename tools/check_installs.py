"""Installs Cascade the ways that people do, and checks that each install plays from elsewhere.

Run as `python -m tools.check_installs`. It installs what is committed, and needs git and a
package index.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NO_COMPILER = {"CC": "no-such-compiler"}


def run(
    *command: str | Path, cwd: Path, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **(env or {})}, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done


def check(scratch: Path, what: str, source: str | Path, *, compiled: bool) -> None:
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = (programs / "python", "-m", "pip")
    run(*pip, "uninstall", "--yes", "cascade-solitaire", cwd=scratch)
    run(*pip, "install", source, cwd=scratch, env={} if compiled else NO_COMPILER)
    hint = run(programs / "cascade", "hint", "freecell:617", "--json", cwd=scratch)
    if json.loads(hint.stdout)["verdict"] != "win":
        sys.exit(f"{what}: the hint found no win: {hint.stdout}")
    if hint.stderr.count("not compiled") != (0 if compiled else 1):
        sys.exit(f"{what}: wrong about being compiled: {hint.stderr!r}")
    run(programs / "cascade", "screenshot", "spider:1", "table.png", cwd=scratch)
    (scratch / "table.png").unlink()
    if compiled:
        run(programs / "cascade", "--self-test", cwd=scratch)
    print(f"{what}: plays", flush=True)


def check_add_on(scratch: Path) -> None:
    """Beside the Cascade that was installed last."""
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, cascade, checkout = programs / "python", programs / "cascade", scratch / "checkout"
    run(python, "-m", "pip", "install", "./examples/fireworks", cwd=checkout)
    if '"fireworks"' not in run(cascade, "games", "--json", cwd=scratch).stdout:
        sys.exit("the example add-on is not among the games")
    played = run(python, "-P", checkout / "tools" / "play_fireworks.py", "data", cwd=scratch)
    replayed = run(cascade, "replay", "data/games/fireworks.json", "--json", cwd=scratch)
    counted = run(cascade, "stats", "--data-dir=data", "--json", cwd=scratch)
    score = json.loads(replayed.stdout)["score"]
    if not score or played.stdout.split()[-1] != str(score):
        sys.exit(f"the example add-on ended at {played.stdout!r}, and replays to {score}")
    if json.loads(counted.stdout)["best_score"] != score:
        sys.exit(f"the example add-on's {score} points were counted as {counted.stdout}")
    print("the example add-on: plays", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        venv.create(scratch / "venv", with_pip=True)
        run("git", "clone", "--quiet", ROOT, "checkout", cwd=scratch)
        check(scratch, "a checkout, with no C compiler", scratch / "checkout", compiled=False)
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./checkout", cwd=scratch)
        check(scratch, "a wheel", next(scratch.glob("*.whl")), compiled=True)
        check(scratch, "a git URL", f"git+{ROOT.as_uri()}", compiled=True)
        check_add_on(scratch)


if __name__ == "__main__":
    main()

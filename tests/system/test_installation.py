"""Noticing an update, with stand-ins for the package. test_linux_package.py has the real one."""

import os
import plistlib
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import packaging
import psutil
import pytest

from game import __version__
from game.system import installation, installed_files
from game.system.installation import Installation
from game.system.installed_files import CONTENTS, checksum
from tools.packaging.contents import write_contents

NEWER = "99.0.0"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, scripts and exec")


def release(folder, version):
    """Its files have the same sizes in every version."""
    (folder / "_internal").mkdir(parents=True)
    for name in ("cascade", "_internal/library", "_internal/z, café.png"):
        (folder / name).write_text(f"{name} of {version:10}", "utf-8")
    (folder / "cascade").chmod(0o755)
    write_contents(folder, version)
    return folder


@pytest.fixture
def started_as(monkeypatch):
    def started_as(program):
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "argv", [str(program)])
        monkeypatch.setattr(sys, "executable", str(program.resolve()))
        return Installation()

    return started_as


@pytest.mark.parametrize("backwards", [False, True])
def test_a_copy_counts_only_once_its_last_byte_is_there(tmp_path, started_as, backwards):
    old, new = release(tmp_path / "old", __version__), release(tmp_path / "new", NEWER)
    running = started_as(old / "cascade")
    for source in sorted(filter(Path.is_file, new.rglob("*")), reverse=backwards):
        target, data = old / source.relative_to(new), source.read_bytes()
        assert not running.replaced()
        target.unlink()
        assert not running.replaced()
        for length in range(len(data.rstrip(b"\n"))):
            target.write_bytes(data[:length])
            assert not running.replaced()
        target.write_bytes(data)
    assert running.replaced()

    (old / "_internal/library").unlink()
    assert not running.replaced()


@pytest.mark.parametrize(
    ("running", "installed", "expected"),
    [
        ("1.0.0", "1.0.1", True),
        ("1.9.0", "1.10.0", True),
        ("1.1.0rc1", "1.1.0", True),
        ("1.1.0rc9", "1.1.0rc10", True),
        ("1.1.0.dev1", "1.1.0a1", True),
        ("1.0.0", "1.0.0.post1", True),
        ("1.0.0", "1.0.0", False),
        ("1.0", "1.0.0", False),
        ("1.10.0", "1.9.0", False),
        ("1.1.0", "1.1.0rc1", False),
        ("1.0.0", "new", False),
    ],
)
def test_only_a_newer_version_counts(
    tmp_path, started_as, monkeypatch, running, installed, expected
):
    monkeypatch.setattr(installation, "__version__", running)
    assert started_as(release(tmp_path, installed) / "cascade").replaced() is expected


@pytest.mark.parametrize("listing", [b"", b"\xff\0", b"version,99\n", b"version,99\nx\n", b"a,b,c"])
def test_a_damaged_list_is_no_update(tmp_path, started_as, listing):
    running = started_as(release(tmp_path, NEWER) / "cascade")
    (tmp_path / CONTENTS).write_bytes(listing)
    assert not running.replaced()


@posix
def test_it_follows_the_link_that_it_was_started_by(tmp_path, started_as):
    link = tmp_path / "current"
    link.symlink_to(release(tmp_path / "old", __version__))
    running = started_as(link / "cascade")
    release(tmp_path / "new", NEWER)
    assert not running.replaced()
    for target, expected in (("nowhere", False), ("current", False), ("new", True)):
        link.unlink()
        link.symlink_to(target)
        assert running.replaced() is expected


@posix
def test_a_macos_application_is_whole_when_its_signature_holds(tmp_path, started_as, monkeypatch):
    contents = tmp_path / "Cascade.app" / "Contents"
    running = started_as(contents / "MacOS" / "Cascade")
    contents.mkdir(parents=True)
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "codesign").touch(0o755)
    for version, status, expected in ((__version__, 0, False), (NEWER, 1, False), (NEWER, 0, True)):
        details = plistlib.dumps({"CFBundleShortVersionString": version})
        (contents / "Info.plist").write_bytes(details)
        (tmp_path / "codesign").write_text(f"#!/bin/sh\nexit {status}\n")
        assert running.replaced() is expected
    (contents / "Info.plist").write_bytes(details[:-40])
    assert not running.replaced()


@pytest.mark.parametrize("late", ["METADATA", "RECORD", "INSTALLER", "../module.py"])
def test_a_wheel_counts_only_once_it_is_whole(tmp_path, monkeypatch, late):
    for module in (installation, installed_files):
        monkeypatch.setattr(module, "LIBRARY", tmp_path)
    details = tmp_path / f"cascade_solitaire-{NEWER}.dist-info"
    details.mkdir()
    (tmp_path / "module.py").write_text("pass")
    (details / "METADATA").write_text(f"Name: cascade-solitaire\nVersion: {NEWER}\n")
    (details / "RECORD").write_text(f"module.py,{checksum(tmp_path / 'module.py', 'sha256')},4\n")
    (details / "INSTALLER").write_text("pip\n")
    running, whole = Installation(), (details / late).read_bytes()
    (details / late).unlink()
    assert not running.replaced()
    if late != "INSTALLER":
        (details / late).write_bytes(whole[:3])
        assert not running.replaced()
    (details / late).write_bytes(whole)
    assert running.replaced()

    monkeypatch.setattr(installed_files, "__version__", NEWER)
    (tmp_path / "module.py").unlink()
    assert installed_files.missing_files() == ["module.py"]


def test_a_checkout_is_never_replaced():
    assert not Installation().replaced()


WAITING_PROGRAM = """
import multiprocessing, os, psutil, sys, time
from game import __version__
from game.system.installation import Installation

if __name__ == "__main__":
    running = Installation()
    children = psutil.Process().children()
    print(__version__, os.getpid(), children, "LATER" in os.environ, sys.argv[1:], flush=True)
    if not sys.argv[1:]:
        os.environ["LATER"] = "1"
        multiprocessing.get_context("spawn").Process(target=time.sleep, args=(600,)).start()
        while input() == "replaced?":
            print(running.replaced(), flush=True)
        running.restart(["two words"])
"""


def wheel(folder, version):
    """Of the real module, with a program that waits to be asked."""
    name = "cascade_solitaire"
    details = f"{name}-{version}.dist-info"
    texts = {
        "game/__init__.py": f"__version__ = {version!r}",
        "game/__main__.py": WAITING_PROGRAM,
        "game/system/installed_files.py": Path(installed_files.__file__).read_text("utf-8"),
        "game/system/installation.py": Path(installation.__file__).read_text("utf-8"),
        f"{details}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}",
        f"{details}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
    }
    path, record = folder / f"cascade_solitaire-{version}-py3-none-any.whl", ""
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in texts.items():
            size = (folder / "file").write_bytes(text.encode())
            record += f"{name},{checksum(folder / 'file', 'sha256')},{size}\n"
            archive.writestr(name, text)
        archive.writestr(f"{details}/RECORD", f"{record}{details}/RECORD,,\n")
    return path


@pytest.mark.thorough
@posix
def test_an_upgrade_by_pip_is_noticed_and_takes_over_the_process(tmp_path):
    venv.create(tmp_path / "venv")
    (library,) = tmp_path.glob("venv/lib/*/site-packages")
    for dependency in (packaging, psutil):
        (library / dependency.__name__).symlink_to(Path(dependency.__file__).parent)
    python = tmp_path / "venv/bin/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-index"]
    subprocess.run([*install, wheel(tmp_path, "1.0.0")], check=True, cwd=tmp_path)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-m", "game"], cwd=tmp_path, **pipes) as process:

        def answer(question):
            print(question, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        assert process.stdout.readline().strip() == f"1.0.0 {process.pid} [] False []"
        assert answer("replaced?") == "False"
        subprocess.run([*install, wheel(tmp_path, "1.1.0")], check=True, cwd=tmp_path)
        module = library / "game/system/installation.py"
        shutil.move(module, tmp_path / "aside")
        assert answer("replaced?") == "False"
        shutil.move(tmp_path / "aside", module)
        assert answer("replaced?") == "True"
        assert answer("restart") == f"1.1.0 {process.pid} [] False ['two words']"

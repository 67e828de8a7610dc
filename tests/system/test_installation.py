"""Noticing an update, with stand-ins for the package. test_linux_package.py has the real one."""

import base64
import hashlib
import os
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
from game.system import installation
from game.system.installation import CONTENTS, STAMP, Installation, missing_files
from tools.packaging.contents import write_contents
from tools.packaging.places import HERE

NEWER = "99.0.0"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, scripts and exec")


def release(folder, version):
    """A package as its archive holds it, with no stamp."""
    (folder / "_internal").mkdir(parents=True)
    for name in ("cascade", "_internal/library", "_internal/z, café.png"):
        (folder / name).write_text(f"{name} of {version}", "utf-8")
    (folder / "cascade").chmod(0o755)
    write_contents(folder, version)
    return folder


def stamped(folder, version):
    (release(folder, version) / STAMP).write_text(f"{version}\n")
    return folder


@pytest.fixture
def started_as(monkeypatch):
    def started_as(program):
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "argv", [str(program)])
        monkeypatch.setattr(sys, "executable", str(program.resolve()))
        return Installation()

    return started_as


def test_copied_files_are_no_update_without_a_stamp(tmp_path, started_as):
    old, new = stamped(tmp_path / "old", __version__), release(tmp_path / "new", NEWER)
    running = started_as(old / "cascade")
    shutil.copytree(new, old, dirs_exist_ok=True)
    assert not running.replaced()
    (old / STAMP).write_text(NEWER)
    assert running.replaced()


@posix
@pytest.mark.system
def test_a_deb_counts_only_between_its_configuration_and_the_next_upgrade(tmp_path, started_as):
    for name in ("getent", "systemctl"):  # The scripts must not change this machine.
        (tmp_path / name).symlink_to(shutil.which("true"))
    env = {"DPKG_ROOT": str(tmp_path), "PATH": f"{tmp_path}:{os.defpath}"}
    home = release(tmp_path / "usr/lib/cascade", __version__)
    running = started_as(home / "cascade")
    for version in (NEWER, "100.0.0"):
        subprocess.run(["sh", HERE / "debian/prerm", "upgrade"], env=env, check=True)
        assert not running.replaced()
        write_contents(home, version)
        assert not running.replaced()
        subprocess.run(["sh", HERE / "debian/postinst", "configure"], env=env, check=True)
        assert running.replaced()


def test_the_list_of_files_is_as_a_running_1_1_checks_it(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "cascade").write_bytes(b"123456789")  # Its CRC-32 is CBF43926.
    write_contents(tmp_path, "1.2.0")
    assert (tmp_path / CONTENTS).read_bytes() == (
        b"version,1.2.0\ncascade,crc32=y_Q5Jg,9\n_internal/contents.csv,,\n"
    )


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
    assert started_as(stamped(tmp_path, installed) / "cascade").replaced() is expected


@pytest.mark.parametrize("stamp", [b"", b"\xff\0", b"99.", b"version,99\n"])
def test_a_damaged_stamp_is_no_update(tmp_path, started_as, stamp):
    running = started_as(release(tmp_path, NEWER) / "cascade")
    (tmp_path / STAMP).write_bytes(stamp)
    assert not running.replaced()


@posix
def test_it_follows_the_link_that_it_was_started_by(tmp_path, started_as):
    link = tmp_path / "current"
    link.symlink_to(stamped(tmp_path / "old", __version__))
    running = started_as(link / "cascade")
    stamped(tmp_path / "new", NEWER)
    assert not running.replaced()
    for target, expected in (("nowhere", False), ("current", False), ("new", True)):
        link.unlink()
        link.symlink_to(target)
        assert running.replaced() is expected


def test_a_macos_application_has_no_stamp_and_no_list(tmp_path, started_as):
    assert not started_as(tmp_path / "Cascade.app/Contents/MacOS/Cascade").replaced()
    assert missing_files() == []


def test_a_wheel_counts_only_once_pip_has_stamped_it(tmp_path, monkeypatch):
    monkeypatch.setattr(installation, "LIBRARY", tmp_path)
    running = Installation()
    with zipfile.ZipFile(wheel(tmp_path, NEWER)) as archive:
        archive.extractall(tmp_path)
    assert not running.replaced()
    (tmp_path / f"cascade_solitaire-{NEWER}.dist-info/INSTALLER").write_text("pip\n")
    assert running.replaced()


def test_a_file_that_a_wheel_lists_is_missed(tmp_path, monkeypatch):
    monkeypatch.setattr(installation, "LIBRARY", tmp_path)
    with zipfile.ZipFile(wheel(tmp_path, __version__)) as archive:
        archive.extractall(tmp_path)
    assert missing_files() == []
    (tmp_path / "game/__main__.py").unlink()
    assert missing_files() == ["game/__main__.py"]


def test_a_file_that_a_package_lists_is_missed(tmp_path, started_as):
    started_as(release(tmp_path, __version__) / "cascade")
    assert missing_files() == []
    (tmp_path / "_internal/z, café.png").unlink()
    assert missing_files() == ["_internal/z, café.png"]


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
        "game/system/installation.py": Path(installation.__file__).read_text("utf-8"),
        f"{details}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}",
        f"{details}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
    }
    path, record = folder / f"cascade_solitaire-{version}-py3-none-any.whl", ""
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in texts.items():
            digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest())
            record += f"{name},sha256={digest.decode().rstrip('=')},{len(text.encode())}\n"
            archive.writestr(name, text)
        archive.writestr(f"{details}/RECORD", f"{record}{details}/RECORD,,\n")
    return path


@posix
@pytest.mark.system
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
        (stamp,) = library.glob("cascade_solitaire-1.1.0.dist-info/INSTALLER")
        copied = [path.stat().st_ctime_ns for path in (library / "game").rglob("*.py")]
        assert stamp.stat().st_ctime_ns >= max(copied)
        assert answer("replaced?") == "True"
        assert answer("restart") == f"1.1.0 {process.pid} [] False ['two words']"

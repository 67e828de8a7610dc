"""The build's own refusals, and the details of platforms that it is not running on."""

import plistlib
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from tools.packaging import archives, freezing, licences
from tools.packaging.archives import LARGEST_BYTES, checked_size


@pytest.mark.parametrize(("system", "limit"), [*LARGEST_BYTES.items(), ("linux-riscv64", 75e6)])
def test_a_package_over_its_systems_limit_is_refused(tmp_path, system, limit):
    assert limit <= 75e6
    with (tmp_path / "large").open("wb") as file:
        file.truncate(int(limit))
    assert checked_size(tmp_path, system) == limit
    (tmp_path / "straw").write_bytes(b"1")
    with pytest.raises(SystemExit, match=f"the limit is {limit / 1e6:.0f}"):
        checked_size(tmp_path, system)


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_of_pygame_guis_fonts_only_those_that_it_opens_are_kept(slash):
    def kept(name):
        return freezing.is_wanted(name.replace("/", slash), "", "DATA")

    assert kept("pygame_gui/data/NotoSans-Regular.ttf")
    assert kept("pygame_gui/data/FiraCode-Regular.ttf")
    assert kept("game/assets/fonts/NotoSansJP-Bold.ttf")
    assert not kept("pygame_gui/data/NotoSans-Bold.ttf")
    assert not kept("pygame_gui/data/NotoSansJP-Regular.otf")


@pytest.fixture
def hdiutil(monkeypatch):
    """The exit statuses that it has still to give."""
    statuses = []

    def run(command, check=False):
        done = subprocess.CompletedProcess(command, command[0] == "hdiutil" and statuses.pop(0))
        if check:
            done.check_returncode()
        return done

    monkeypatch.setattr(archives, "subprocess", SimpleNamespace(run=run))
    monkeypatch.setattr(archives, "time", SimpleNamespace(sleep=lambda seconds: None))
    monkeypatch.setattr(Path, "symlink_to", lambda link, target: None)
    return statuses


@pytest.mark.parametrize("failures", [0, 1, 5])
def test_a_busy_disk_image_is_tried_again(tmp_path, hdiutil, failures):
    hdiutil += [1] * failures + [0]
    assert archives.pack_disk_image(tmp_path / "Cascade.app", tmp_path / "c") == tmp_path / "c.dmg"
    assert not hdiutil


def test_a_disk_image_that_always_fails_stops_the_build(tmp_path, hdiutil):
    hdiutil += [1] * 6
    with pytest.raises(subprocess.CalledProcessError):
        archives.pack_disk_image(tmp_path / "Cascade.app", tmp_path / "c")


@pytest.mark.parametrize(
    ("file", "project"),
    [
        ("pygame_ce.libs/libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "SDL_ttf"),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "zlib"),
        ("libopusfile-0.dll", "opusfile"),
        ("SDL2.dll", "SDL"),
    ],
)
def test_a_library_is_known_on_each_platform(file, project):
    assert licences.is_shared_library(file)
    assert licences.library(file)[0] == project


def test_a_library_with_no_known_licence_is_refused():
    with pytest.raises(SystemExit, match="libzstd"):
        licences.library("libzstd.so.1")


def test_macos_is_told_of_links_and_retina():
    details = plistlib.loads(plistlib.dumps(freezing.macos_details()))
    assert details["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["cascade"]
    assert details["NSHighResolutionCapable"] is True
    assert details["CFBundleShortVersionString"] == __version__

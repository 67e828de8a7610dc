import subprocess

import pytest

from game import __version__
from game.cli.parser import make_parser
from tests.programs import needs


@pytest.fixture(scope="module")
def deb(archive):
    (found,) = archive.parent.glob(f"cascade-solitaire_{__version__}_*.deb")
    return found


@pytest.fixture(scope="module")
def usr(deb, tmp_path_factory):
    root = tmp_path_factory.mktemp("deb")
    subprocess.run(["dpkg-deb", "--extract", deb, root], check=True)
    return root / "usr"


def output(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_lintian_finds_no_error_and_no_warning(deb):
    needs("lintian")
    assert output("lintian", "--allow-root", "--fail-on", "error,warning", deb) == ""


def test_the_installed_program_is_whole(usr):
    assert "FAILED" not in output(usr / "bin/cascade", "--self-test")


def test_desktops_and_software_centres_can_read_what_describes_it(usr):
    needs("desktop-file-validate", "appstreamcli")
    assert output("desktop-file-validate", usr / "share/applications/cascade.desktop") == ""
    (about,) = usr.glob("share/metainfo/*.xml")
    findings = subprocess.run(["appstreamcli", "validate", "--no-net", about], capture_output=True)
    tags = [line for line in findings.stdout.decode().splitlines() if line.startswith(("E:", "W:"))]
    # The project has no address to give.
    assert [tag for tag in tags if "url-homepage-missing" not in tag] == []


def test_the_manual_page_has_every_command(usr):
    page = output("gzip", "-dc", usr / "share/man/man6/cascade.6.gz")
    assert all(f".SS {command}\n" in page for command in make_parser()[1])


def test_the_kiosks_unit_starts_files_that_the_package_holds(usr):
    unit = (usr / "lib/systemd/system/cascade-kiosk@.service").read_text()
    (start,) = (line for line in unit.splitlines() if line.startswith("ExecStart="))
    session = usr.parent / start.removeprefix("ExecStart=/").split()[0]
    assert session.stat().st_mode & 0o111
    assert "/usr/local" not in unit + session.read_text()


def test_the_rule_against_cages_arrow_is_where_udev_reads_it(usr):
    assert "vc4-hdmi" in (usr / "lib/udev/rules.d/70-cascade-kiosk.rules").read_text()

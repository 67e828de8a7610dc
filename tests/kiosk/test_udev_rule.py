"""The rule against cage's arrow, read as udev(7) describes."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

KIOSK = Path(__file__).parents[2] / "kiosk"


def properties(name, enabled):
    """What the rule sets on an input device of this name, while this unit is enabled."""
    (target,) = re.findall("WantedBy=(.+)", (KIOSK / "cascade-kiosk@.service").read_text())
    device = {"SUBSYSTEM": "input", "KERNEL": "event3", "ATTRS{name}": name}
    device["TEST"] = f"/etc/systemd/system/{target}.wants/{enabled}.service"
    lines = (KIOSK / "70-cascade-kiosk.rules").read_text().replace("\\\n", "").splitlines()
    (rule,) = (line for line in lines if not line.startswith("#"))
    found = {}
    for part in rule.split(","):
        key, operator, value = re.fullmatch(r' *([\w{}]+)(==?)"(.*)"', part).groups()
        if operator == "=":
            found[key] = value
        elif not any(fnmatchcase(device[key], pattern) for pattern in value.split("|")):
            return {}
    return found


@pytest.mark.parametrize("name", ["vc4", "vc4-hdmi", "vc4-hdmi-0", "vc4-hdmi-1"])
def test_a_pis_hdmi_ports_are_ignored_only_on_a_kiosk(name):
    assert properties(name, "cascade-kiosk@cage") == {"ENV{LIBINPUT_IGNORE_DEVICE}": "1"}
    assert properties(name, "lightdm") == {}


@pytest.mark.parametrize("name", ["raspberrypi-ts", "ILITEK Multi-Touch-V3000", "Logitech K400"])
def test_touch_panels_and_keyboards_are_left_alone(name):
    assert properties(name, "cascade-kiosk@cage") == {}

"""Synthesises the card sounds from filtered noise and struck tones."""

import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.art import licences

Samples = NDArray[np.float64]
RATE = 32_000
_C5 = 523.25
_SCALE = (-5, -3, 0, 2, 4, 7, 9, 12, 14, 16)
"""A chain's notes. They are pentatonic, so any that overlap agree."""


def build(folder: Path) -> None:
    # Each with its peak: the sounds heard most often are the quietest.
    sounds = {
        "place": (_place(), 0.26),
        "flip": (_flip(), 0.2),
        "deal": (_deal(), 0.24),
        "home": (_mix([(0, _place()), (0.01, 0.5 * _chime(7, 0.09))]), 0.26),
        "refuse": (_mix([(0, _knock(233, 0.022)), (0.1, 0.8 * _knock(185, 0.028))]), 0.24),
        "suit": (_mix((0.06 * i, _chime(s, 0.14)) for i, s in enumerate([7, 12, 16, 19])), 0.28),
        "stamp": (_mix([(0, _place()), (0, _knock(110, 0.04)), (0.02, _chime(12, 0.1) / 2)]), 0.3),
        "win": (_win(), 0.34),
    }
    for number, semitones in enumerate(_SCALE, 1):
        sounds[f"note{number}"] = _mix([(0, _place()), (0.01, 0.8 * _chime(semitones, 0.06))]), 0.24
    for name, (samples, peak) in sounds.items():
        _save(folder / f"{name}.wav", peak * _normal(samples))
    licences.dedicate(folder / "LICENSE.txt", "Sounds synthesised for Cascade.")


def _place() -> Samples:
    """Card on felt: a soft pat with a little paper in it."""
    pat = _rustle(1, 420, attack=0.002, decay=0.014)
    paper = _rustle(2, 2200, attack=0.002, decay=0.016)
    return _normal(_mix([(0, pat), (0, 0.45 * paper), (0, 0.35 * _knock(150, 0.014))]))


def _flip() -> Samples:
    """A swish of air, and the snap of the edge."""
    swish = _rustle(3, 2600, attack=0.045, decay=0.012)
    snap = _rustle(4, 1700, attack=0.001, decay=0.008)
    return _mix([(0, 0.35 * swish), (0.055, snap)])


def _deal() -> Samples:
    """A riffle that quickens and swells, and then the pack is squared."""
    count = 22
    ticks = []
    for i in range(count):
        along = i / (count - 1)
        tick = _rustle(10 + i, 1500 + 900 * along, attack=0.001, decay=0.007)
        ticks.append((0.48 * along**0.82, (0.3 + 0.6 * np.sin(np.pi * along**1.2)) * tick))
    return _mix([*ticks, (0.54, 0.8 * _place())])


def _win() -> Samples:
    """A rising major arpeggio that settles on a chord."""
    rise = [(0.11 * i, _chime(step, 0.16)) for i, step in enumerate([-5, 0, 4, 7])]
    chord = [(0.48 + 0.015 * i, 0.7 * _chime(step, 0.26)) for i, step in enumerate([0, 4, 7, 12])]
    return _mix(rise + chord)


def _rustle(seed: int, pitch: float, attack: float, decay: float) -> Samples:
    """A burst of noise, an octave or so either side of a pitch."""
    envelope = _envelope(attack, decay)
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(len(envelope)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(envelope), 1 / RATE), 1) / pitch)
    return _normal(np.fft.irfft(spectrum * np.exp(-(octaves**2)), len(envelope)) * envelope)


def _knock(pitch: float, decay: float) -> Samples:
    return _tone(pitch, decay, overtones=[(2.3, 0.4)])


def _chime(semitones: int, decay: float) -> Samples:
    return _tone(_C5 * 2 ** (semitones / 12), decay, overtones=[(2, 0.25), (4, 0.1)])


def _tone(pitch: float, decay: float, overtones: list[tuple[float, float]]) -> Samples:
    """A struck bar: the higher an overtone, the sooner it dies."""
    parts = []
    for ratio, level in [(1, 1), *overtones]:
        envelope = _envelope(0.004, decay / ratio)
        phase = 2 * np.pi * pitch * ratio * np.arange(len(envelope)) / RATE
        parts.append((0, level * envelope * np.sin(phase)))
    return _mix(parts)


def _envelope(attack: float, decay: float) -> Samples:
    """Starts and ends at zero, so that nothing clicks."""
    rise = np.sin(np.linspace(0, np.pi / 2, round(attack * RATE))) ** 2
    fall = np.exp(-np.linspace(0, 6, round(6 * decay * RATE)))
    return np.concatenate([rise, (fall - fall[-1]) / (1 - fall[-1])])


def _mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Adds up sounds that start at the given seconds."""
    placed = [(round(seconds * RATE), samples) for seconds, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return total


def _normal(samples: Samples) -> Samples:
    return samples / float(np.abs(samples).max())


def _save(target: Path, samples: Samples) -> None:
    with wave.open(str(target), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((samples * 32767).round().astype("<i2").tobytes())

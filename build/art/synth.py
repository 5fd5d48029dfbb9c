"""The sounds: card noises from filtered noise, and tunes from a soft mallet tone."""

import io
import math
import random
import struct
import wave
from collections.abc import Callable, Iterable

RATE = 44100
Samples = list[float]


def _times(seconds: float) -> list[float]:
    return [i / RATE for i in range(int(seconds * RATE))]


def _fade(samples: Samples, rise: float, fall: float) -> Samples:
    """Ease both ends to silence, so that nothing clicks."""
    last = len(samples) - 1
    return [
        value * math.sin(math.pi / 2 * min(1, i / RATE / rise, (last - i) / RATE / fall)) ** 2
        for i, value in enumerate(samples)
    ]


def _layer(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Mix (start in seconds, gain, samples) parts."""
    mixed: Samples = []
    for start, gain, samples in parts:
        offset = int(start * RATE)
        mixed += [0.0] * (offset + len(samples) - len(mixed))
        for i, value in enumerate(samples, offset):
            mixed[i] += gain * value
    return mixed


def _rustle(seed: int, seconds: float, pitches: tuple[float, float], rise: float, decay: float) -> Samples:
    """Noise through a band-pass filter that slides between two pitches, with the hiss taken off."""
    noise = random.Random(seed)
    low = band = soft = softer = 0.0
    samples = []
    for t in _times(seconds):
        tuning = 2 * math.sin(math.pi * (pitches[0] + (pitches[1] - pitches[0]) * t / seconds) / RATE)
        low += tuning * band
        band += tuning * (noise.random() * 2 - 1 - low - 1.1 * band)
        soft += 0.5 * (band - soft)
        softer += 0.5 * (soft - softer)
        samples.append(softer * math.exp(-max(0, t - rise) / decay))
    return _fade(samples, rise, seconds / 3)


def _thud(pitch: float) -> Samples:
    return _fade([math.sin(math.tau * pitch * t) * math.exp(-t / 0.016) for t in _times(0.1)], 0.003, 0.03)


def _mallet(note: int, seconds: float) -> Samples:
    """A MIDI note whose overtones die away first."""
    pitch = 440 * 2 ** ((note - 69) / 12)
    partials = ((1, 1.0), (2, 0.22), (3, 0.06), (4, 0.09))
    samples = [
        sum(
            gain * math.sin(math.tau * pitch * n * t) * math.exp(-3.6 * n * t / seconds)
            for n, gain in partials
        )
        for t in _times(seconds)
    ]
    return _fade(samples, 0.006, seconds / 3)


def _tune(*notes: tuple[float, int, float]) -> Samples:
    """Play (start, note, length) notes, with two faint echoes for a room."""
    dry = _layer((start, 1, _mallet(note, seconds)) for start, note, seconds in notes)
    return _layer([(0, 1, dry), (0.043, 0.14, dry), (0.097, 0.08, dry)])


def shuffle() -> Samples:
    """A riffle, the bridge, and the pack tapped square."""
    jitter = random.Random(1)
    parts = []
    for i in range(34):
        start = 0.5 * (i / 34) ** 0.85 + 0.004 * jitter.random()
        gain = (0.35 + 0.65 * math.sin(math.pi * i / 34)) * (0.7 + 0.3 * jitter.random())
        parts.append((start, gain, _rustle(i, 0.035, (1700 + 25 * i, 1400), 0.002, 0.006)))
    parts.append((0.54, 0.4, _rustle(40, 0.28, (2400, 1000), 0.09, 0.09)))
    return _layer([*parts, (0.84, 0.55, play())])


def deal() -> Samples:
    return _rustle(50, 0.12, (3000, 1500), 0.022, 0.028)


def play() -> Samples:
    return _layer([(0, 1, _rustle(60, 0.11, (1900, 700), 0.004, 0.017)), (0.003, 0.16, _thud(175))])


def trick() -> Samples:
    sweep = _rustle(70, 0.3, (800, 2100), 0.13, 0.08)
    return _layer([(0, 1, sweep), (0.23, 0.9, _rustle(71, 0.09, (1300, 800), 0.005, 0.016))])


def made() -> Samples:
    return _tune((0, 72, 0.45), (0.1, 76, 0.45), (0.2, 79, 0.65))


def set_back() -> Samples:
    return _tune((0, 69, 0.4), (0.18, 65, 0.4), (0.36, 62, 0.6))


def win() -> Samples:
    run = [(0.11 * i, note, 0.5) for i, note in enumerate((67, 72, 76, 79))]
    chord = [(0.78 + 0.018 * i, note, 1.25) for i, note in enumerate((60, 67, 76, 84))]
    return _tune(*run, (0.55, 77, 0.35), (0.665, 79, 0.35), *chord)


# Each sound with its peak as a share of full scale: the more often it is heard, the quieter it is.
SOUNDS: dict[str, tuple[Callable[[], Samples], float]] = {
    "shuffle": (shuffle, 0.26),
    "deal": (deal, 0.16),
    "play": (play, 0.3),
    "trick": (trick, 0.18),
    "made": (made, 0.26),
    "set": (set_back, 0.24),
    "win": (win, 0.36),
}


def wav(name: str) -> bytes:
    make, peak = SOUNDS[name]
    samples = make()
    gain = peak * 32767 / max(map(abs, samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"={len(samples)}h", *(round(value * gain) for value in samples)))
    return file.getvalue()

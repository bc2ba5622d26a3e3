"""Tells a smile by logistic regression on a face's gradients. `python -m tools.smiles` fits its weights."""

from __future__ import annotations

import json
import math
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .extra import library

Picture = NDArray[np.uint8]

WEIGHTS = Path(__file__).with_name("smiles.json")
_SIDE = 48  # pixels
_SURE = 0.9  # Smiling back at someone who is not smiling is the worse mistake, and deep wrinkles score up to 0.8.


def features(face: Picture) -> NDArray[np.float64]:
    """Histograms of oriented gradients, and a 1 for the bias."""
    cv = library("cv2", "watching")
    grey = cv.resize(cv.cvtColor(face, cv.COLOR_RGB2GRAY), (_SIDE, _SIDE), interpolation=cv.INTER_AREA)
    return np.append(cv.HOGDescriptor((_SIDE, _SIDE), (16, 16), (8, 8), (8, 8), 9).compute(grey), 1.0)


def read_smile(face: Picture) -> tuple[str, float]:
    chance = 1 / (1 + math.exp(-float(features(face) @ _weights())))
    return ("happiness", chance) if chance >= _SURE else ("neutral", 0.0)


@cache
def _weights() -> NDArray[np.float64]:
    return np.array(json.loads(WEIGHTS.read_bytes()))

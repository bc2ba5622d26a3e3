"""`python -m tools.smiles FOLDER` fits the smile reader to a clone of muxspace/facial_expressions, and measures it."""

import csv
import json
import random
import sys
import zlib
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from mien.agents.senses import Watcher, smiles

LABELS = ("neutral", "happiness")
EACH = 1500
_PENALTY = 1.0


def face_in(path: Path, watcher: Watcher) -> smiles.Picture | None:
    """As a Watcher would hand it to its reader. The photographs are cut close, so they get a border."""
    found: list[smiles.Picture] = []

    def keep(face: smiles.Picture) -> tuple[str, float]:
        found.append(face)
        return "neutral", 0.0

    with Image.open(path) as photograph:
        watcher.reader = keep
        watcher.see(np.asarray(ImageOps.expand(photograph.convert("RGB").resize((72, 72)), 12, "grey")))
    return found[0] if found else None


def fit(rows: np.ndarray, truths: np.ndarray) -> np.ndarray:
    """Newton's method."""
    weights = np.zeros(rows.shape[1])
    for _ in range(8):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chances * (1 - chances)) @ rows + _PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, rows.T @ (chances - truths) + _PENALTY * weights)
    return weights


def main(folder: Path) -> None:
    with (folder / "data" / "legend.csv").open(encoding="utf-8") as file:
        legend = sorted({(row["image"], row["emotion"].lower()) for row in csv.DictReader(file)})
    random.Random(1).shuffle(legend)
    training: list[tuple[smiles.Picture | None, str]] = []
    held_out: list[tuple[smiles.Picture | None, str]] = []
    watcher = Watcher()
    for label in LABELS:
        for name in [name for name, emotion in legend if emotion == label][:EACH]:
            # A file is named after its person, and nobody is on both sides.
            is_held_out = zlib.crc32(name.rpartition("_")[0].encode()) % 5 == 0
            (held_out if is_held_out else training).append((face_in(folder / "images" / name, watcher), label))
    pairs = [(side, label) for face, label in training if face is not None for side in (face, face[:, ::-1].copy())]
    weights = fit(np.array([smiles.features(face) for face, _ in pairs]), np.array([x == LABELS[1] for _, x in pairs]))
    smiles.WEIGHTS.write_text(json.dumps(weights.round(3).tolist()) + "\n")
    for label in LABELS:
        faces = [face for face, own in held_out if own == label]
        read = [smiles.read_smile(face)[0] for face in faces if face is not None]
        print(f"{label}: {len(faces)} held out, {len(read)} faces found, {read.count('happiness')} called a smile")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

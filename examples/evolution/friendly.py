"""A fitness function: `mien evolve --fitness examples/evolution/friendly.py -o friendly.json`."""

import mien


def fitness(profile: mien.Profile) -> float:
    """How broadly it smiles three seconds after an insult."""
    character = mien.Character(profile=profile)
    character.emotion.impulse(-0.5, 0.3, 0.0)
    face = character.advance(3.0).face
    return face["mouthSmileLeft"] - face["mouthFrownLeft"] - face["browDownLeft"]

"""Rollback networking: play on without a peer's commands, and when one comes late, go back and play it in its frame."""

import mien

FPS = 60
SAVE_EVERY = 6
MOST_LAG = 60


class Peer:
    def __init__(self, seed: int) -> None:
        self.character = mien.Character(seed)
        self.frame = 0
        self.commands: dict[int, list[tuple[int, str, dict[str, object]]]] = {}
        self.snapshots: dict[int, str] = {}

    def step(self) -> None:
        if self.frame % SAVE_EVERY == 0:
            self.snapshots[self.frame] = self.character.snapshot()
            self.snapshots.pop(self.frame - MOST_LAG - SAVE_EVERY, None)
        for _, name, arguments in sorted(self.commands.get(self.frame, []), key=lambda command: command[0]):
            self.character.do(name, **arguments)
        self.frame += 1
        self.character.skip_to(self.frame / FPS)

    def receive(self, frame: int, player: int, name: str, **arguments: object) -> None:
        """A command that a player gave in some frame, up to MOST_LAG frames ago."""
        self.commands.setdefault(frame, []).append((player, name, arguments))
        now = self.frame
        if frame < now:
            self.frame = frame - frame % SAVE_EVERY
            self.character.restore(self.snapshots[self.frame])
            while self.frame < now:
                self.step()


here, there = Peer(7), Peer(7)
for frame in range(30):
    if frame == 8:
        here.receive(8, 0, "walk.to", point=(1, 0, 2))
    if frame == 20:
        print("Before the command arrives, the peers agree:", here.character.snapshot() == there.character.snapshot())
        there.receive(8, 0, "walk.to", point=(1, 0, 2))
    here.step()
    there.step()
print("After rolling back, they agree:", here.character.snapshot() == there.character.snapshot())

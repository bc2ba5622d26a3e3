"""Home control, as in Maxine, on a simulated house.

mien chat --brain examples/chat/house.py --page
"""

from dataclasses import dataclass, field
from pathlib import Path

from mien.agents.chat import AimlBrain


@dataclass
class House:
    """A real one would call its devices here. Arguments come from what the user said, so each is checked."""

    lights: dict[str, str] = field(default_factory=lambda: dict.fromkeys(("kitchen", "bedroom", "lounge"), "off"))
    degrees: float = 20.0

    def switch(self, room: str, state: str) -> str:
        if room not in self.lights or state not in ("on", "off"):
            return "unknown"
        before, self.lights[room] = self.lights[room], state
        return "already" if before == state else "done"

    def count_lights(self) -> int:
        return list(self.lights.values()).count("on")

    def heat(self, degrees: str) -> str:
        try:
            wanted = float(degrees.replace(",", "."))
        except ValueError:
            return "refused"
        if not 10 <= wanted <= 28:
            return "refused"
        self.degrees = wanted
        return "done"

    def temperature(self) -> str:
        return f"{self.degrees:g}"


house = House()
brain = AimlBrain(
    Path(__file__).with_suffix(""),
    {"switch": house.switch, "count_lights": house.count_lights, "heat": house.heat, "temperature": house.temperature},
)

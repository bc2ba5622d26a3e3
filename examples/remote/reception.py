"""A receptionist greets a visitor who walks up, and shows them the lift.

mien serve --script examples/remote/reception.py    # to watch, and to join in from `mien console`
python examples/remote/reception.py                 # with no server: it prints what happens
"""

import sys

from mien.agents.remote import Event, Scene


def setup(scene: Scene) -> None:
    anna = scene.add("anna", profile="receptionist")
    ben = scene.add("ben")
    ben.do("walk.place", point=(0.6, 0, 4), heading=180)
    for actor in (anna, ben):
        actor.do("act.place", name="lift", point=(-2.5, 1.4, 1.5))

    @scene.after(1)
    def enter() -> None:
        ben.do("behaviour.address", point=(0, 1.6, 0))
        ben.do("walk.to", point=(0.3, 0, 1.3))

    @scene.on_approach(anna, ben, distance=2)
    def greet(_: Event) -> None:
        anna.say('<wave/>Good morning! The meeting is upstairs, so take <point at="lift">the lift</point>.')

    @scene.on_word(anna, "lift")
    def look(_: Event) -> None:
        ben.do("gaze.glance", point=(-2.5, 1.4, 1.5))

    @scene.on(anna, "say.end")
    def thank(_: Event) -> None:
        thank.cancel()
        ben.say('<nod/>Thank <walk to="lift"/>you.')

        @scene.on_arrival(ben)
        def leave(_: Event) -> None:
            leave.cancel()
            ben.do("walk.face", point=(-2.5, 0, 4))
            anna.say("Goodbye!")

    @scene.every(20)
    def smile() -> None:
        anna.do("face.express", name="happiness", strength=0.4)


if __name__ == "__main__":
    alone = Scene(voice=sys.argv[1] if len(sys.argv) > 1 else None)
    setup(alone)
    for event in alone.advance(16):
        print(f"{event.time:5.2f} {event.who} {event.name} {event.text}")

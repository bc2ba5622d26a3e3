#!/usr/bin/env python3
"""Mien's one entry point. Each command first installs what it needs.

demo              transpile, play a spoken scene on every target, and make a page to watch
test [ARGS]       run every check; with ARGS, run only pytest on them
generate          transpile core_hx/ into every generated folder
conform SCENARIO  print a hash of the scenario for each target
conform --coverage, --faults  measure how much the conformance tests reach, and catch
record            add to the lists of the public API that the tests hold us to
bench [speed ...] measure the speed of each language
bench lipsync ... measure each route to lip-sync against labelled speech
fuzz [TARGET ...] feed each parser mutated input, for three minutes
week              give a C++ character a week of random commands
forge             edit each key of many snapshots, and play what is still restored
new NAME          write a controller of your own, such as HeadTilt, to edit
package [FOLDER]  write the archive for each engine and language, in dist
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("Mien needs Python 3.10 or newer.")

from tools.tasks import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], __doc__))

"""Times deidrules on one core, beside its peers and along each path that a user takes. For Linux and macOS.

    python -m tools.benchmark peers [NOTES.jsonl...]   beside Deduce, Philter and Presidio
    python -m tools.benchmark scores GOLD.jsonl...     their recall and precision, and ours
    python -m tools.benchmark paths [NOTES.jsonl]      each mode, format and interface; start-up; --jobs
    python -m tools.benchmark awkward                  that time grows in step with text of any shape
    python -m tools.benchmark memory                   the peak over a long run
    python -m tools.benchmark spark [NOTES.jsonl]      a local cluster of two executors

With no notes it makes its own. Every pass of ours is a new process that reads each note once.
"""

import argparse
import platform
import tempfile
from pathlib import Path

from tools.benchmark import awkward, paths, peers
from tools.benchmark.texts import KINDS, write_notes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["peers", "scores", "paths", "awkward", "memory", "spark"])
    parser.add_argument("notes", type=Path, nargs="*", help="JSON Lines")
    parser.add_argument("--locale", default="us")
    parser.add_argument("--megabytes", type=float, default=4, help="of each kind of text that it makes")
    parser.add_argument("--passes", type=int, default=3, help="ours gives the median, a peer its best")
    parser.add_argument("--peers", type=Path, default=Path(".peers"), help="where their environments are kept")
    options = parser.parse_intermixed_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, locale {options.locale}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        kinds = {"peers": KINDS, "paths": KINDS[:1], "spark": KINDS[:1]}.get(options.part, ())
        notes = options.notes or [write_notes(folder, kind, options.locale, options.megabytes) for kind in kinds]
        if options.part == "peers":
            peers.compare(notes, options.locale, options.passes, options.peers, folder)
        elif options.part == "scores":
            peers.score(notes, options.locale, options.peers, folder)
        elif options.part == "paths":
            paths.time_paths(notes[0], options.locale, options.passes, folder)
        elif options.part == "spark":
            paths.time_spark(notes[0], options.locale)
        elif options.part == "memory":
            paths.peak_memory(options.locale, options.megabytes, folder)
        else:
            awkward.time_shapes(options.locale, options.megabytes)


if __name__ == "__main__":
    main()

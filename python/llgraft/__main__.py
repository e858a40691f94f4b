"""The `llgraft` command."""

import signal
import sys

from ._native import command


def main() -> int:
    # Python would hold Ctrl-C back until the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return command(["llgraft", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

"""Starts the `clue` command, also as `python -m clue_core`."""

import atexit
import gc


def run() -> None:
    """Start-up makes many objects and little garbage, so collecting less saves a tenth of it."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    from clue_core.cli.group import main

    main(prog_name="clue", windows_expand_args=False)  # A name may have * or ~ in it.


if __name__ == "__main__":
    run()

"""The `mien` command."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Sequence

from ..errors import MienError, MienWarning
from ..generated.checks import CommandError
from .arguments import parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # Warnings wait for success, so that a failure is one message. A server has no end to wait for.
        with warnings.catch_warnings(record=True) as notices:
            warnings.simplefilter("always", MienWarning)
            if options.command in ("chat", "serve", "studio"):
                warnings.showwarning = _show_warning
            status: int = options.act(options) or 0
            sys.stdout.flush()
    except (MienError, CommandError) as error:
        print(f"mien: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    for message in dict.fromkeys(str(notice.message) for notice in notices):
        _show_warning(message)
    return status


def _show_warning(message: object, *_: object, **__: object) -> None:
    print(f"mien: warning: {message}", file=sys.stderr)

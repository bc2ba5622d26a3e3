"""What runs in a browser: the .html page, the .mp4 made from it, and the studio."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import MienError
from .page import write_html
from .video import write_mp4

if TYPE_CHECKING:
    from ..avatars import Avatar
    from ..profiles import Profile

__all__ = ["serve_studio", "write_html", "write_mp4"]


def serve_studio(
    port: int = 0, avatar: Avatar | None = None, open_browser: bool = True, profile: Profile | None = None
) -> None:
    """Serves the studio on 127.0.0.1 until it is interrupted, and prints its address. Port 0 is any free one."""
    require_server()
    from .server import serve

    serve(port, avatar, open_browser, profile)


def require_server() -> None:
    try:
        import aiohttp  # noqa: F401
    except ImportError:
        raise MienError('the studio needs aiohttp: pip install ".[studio]" in Mien\'s folder') from None

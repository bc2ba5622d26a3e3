"""Named characters that scripts and other programs direct. A Scene needs no server, and no extra."""

from __future__ import annotations

from collections.abc import Iterable

from ...errors import MienError
from .actor import Actor, Event
from .rules import Rule
from .scene import Scene

__all__ = ["Actor", "Event", "Rule", "Scene", "serve"]

PORT, TCP_PORT = 7350, 7351


def serve(
    scene: Scene,
    address: str = "127.0.0.1",
    port: int = PORT,
    tcp_port: int = TCP_PORT,
    *,
    token: str = "",
    origins: Iterable[str] = (),
) -> None:
    """Plays a scene in real time for clients until it is interrupted, and prints where. Port 0 is any free one."""
    try:
        import aiohttp  # noqa: F401
    except ImportError:
        raise MienError('the server needs aiohttp: pip install ".[remote]" in Mien\'s folder') from None
    from .access import Access
    from .server import Server

    Server(scene, Access(address, token, origins), port, tcp_port).run()

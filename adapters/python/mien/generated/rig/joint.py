# Generated from mien/rig/Joint.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ..math.placement import Placement
    from ..pose.bone import Bone


class Joint(NamedTuple):
    """How one node follows one bone of the pose."""

    bone: Bone
    own: Placement
    """The node, in the bone's frame."""
    anchor: int
    """The bone that the node's parent moves with, or -1 if it stands still."""
    parent: Placement
    """The node's parent, in the anchor's frame or else in the world."""
    scale: float
    """From metres to the parent's units."""
    is_loose: bool
    """Whether it needs a translation, because it does not hang from the node of its bone's parent."""
    depth: int
    """How many ancestors the node has."""
    is_plain: bool
    """Whether it and its parent node lie on its bone and its bone's parent, so that the bone's own turn is enough."""

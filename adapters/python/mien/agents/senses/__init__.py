"""Hears what a user says, and sees where they are and whether they smile. Nothing leaves the machine."""

from .ears import Heard, Listener
from .eyes import Seen, Watcher, react
from .sources import audio_file, camera, microphone, video_file

__all__ = ["Heard", "Listener", "Seen", "Watcher", "audio_file", "camera", "microphone", "react", "video_file"]

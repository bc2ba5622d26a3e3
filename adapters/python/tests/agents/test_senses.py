"""Hearing and seeing, on recordings made here. The two photographs come with Matplotlib and scikit-image."""

import sys

import cv2
import numpy as np
import pytest
from matplotlib import cbook
from PIL import Image
from skimage import data

import mien
from mien.agents import senses
from mien.agents.senses.ears import _Resampler
from mien.sound import resample, wav_bytes

TINY = "openai/whisper-tiny"


def room(photograph, left, side=300):
    frame = np.full((480, 640, 3), 128, np.uint8)
    frame[90 : 90 + side, left : left + side] = cv2.resize(photograph, (side, side))
    return frame


@pytest.fixture(scope="module")
def smiling():
    return data.astronaut()[20:240, 115:335]


@pytest.fixture(scope="module")
def serious():
    return np.asarray(Image.open(cbook.get_sample_data("grace_hopper.jpg", asfileobj=False)))[20:460, 40:480]


def test_two_turns_of_a_recording_are_heard_in_order_and_noise_is_not(tmp_path):
    first, second = (mien.synthesize(text) for text in ("Turn on the kitchen light.", "What time is it?"))
    noise = np.random.default_rng(1).normal(0, 600, 2 * first.sample_rate).astype(np.int16)
    (tmp_path / "two.wav").write_bytes(wav_bytes(np.concatenate([noise, first.audio, noise, second.audio]), 22050))
    listener = senses.Listener(TINY)
    heard = [
        (k, one) for k, piece in enumerate(senses.audio_file(tmp_path / "two.wav")) for one in listener.feed(*piece)
    ]
    assert [one.kind for _, one in heard] == ["start", "pause", "text"] * 2
    assert 20 <= heard[0][0] <= 25
    assert "kitchen" in heard[2][1].text and "time" in heard[5][1].text and heard[2][1].language == "en"


@pytest.mark.parametrize("rate", [16000, 44100, 48000])
def test_sound_in_pieces_is_resampled_as_it_is_whole(rate):
    sound = np.random.default_rng(2).normal(0, 3000, rate).astype(np.int16)
    stream = _Resampler(rate)
    pieces = np.concatenate([stream.push(piece) for piece in np.array_split(sound, 173)])
    assert len(pieces) > 15_500 and np.array_equal(pieces, resample(sound, rate, 16000)[: len(pieces)])


def test_the_character_follows_a_face_in_a_video_and_smiles_back(tmp_path, serious, smiling, monkeypatch):
    monkeypatch.setenv("OPENCV_FFMPEG_LOGLEVEL", "-8")  # FFmpeg reads it once, and here the writer comes first.
    path = tmp_path / "a visitor.avi"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 20, (640, 480))
    for frame in [room(serious, 330)] * 20 + [room(smiling, 10)] * 20 + [np.zeros((480, 640, 3), np.uint8)] * 2:
        writer.write(frame[..., ::-1])
    writer.release()

    anna, watcher, moments = mien.Character(), senses.Watcher(), []
    for frame in senses.video_file(path):
        seen = watcher.see(frame)
        for command in senses.react(seen):
            anna.do(command.pop("do"), **command)
        pose = anna.advance(0.1)
        moments.append((seen, pose.bones["leftEye"].rotation.forward().x, pose.face["mouthSmileLeft"]))
    assert len(moments) == 21 and moments[20][0] is None
    (right, looked_right, calm), (left, looked_left, glad) = moments[9], moments[19]
    assert right.point[0] < -0.1 and left.point[0] > 0.1 and 0.3 < left.point[2] < 1.2
    assert looked_right < -0.2 and looked_left > 0.2
    assert (right.expression, left.expression) == ("neutral", "happiness") and calm == 0 and glad > 0.3


def test_a_smaller_face_is_further_off_and_a_reader_of_ones_own_is_used(smiling):
    near, far = (senses.Watcher(reader=lambda face: ("surprise", 1.0)).see(room(smiling, 170, s)) for s in (360, 180))
    assert (far.point[2] - 0.1) / (near.point[2] - 0.1) == pytest.approx(2, rel=0.15)
    assert senses.react(far)[1]["name"] == "surprised"


def test_bad_sources_are_refused_with_their_cause(tmp_path, monkeypatch, capfd):
    (tmp_path / "not.mp4").write_bytes(b"not a video" * 100)
    for act, cause in (
        (lambda: senses.video_file(tmp_path / "none.mp4"), "no such file"),
        (lambda: senses.video_file(tmp_path / "not.mp4"), "not.mp4: it is damaged"),
        (lambda: senses.camera(-1), "number"),
        (lambda: senses.Watcher().see(np.zeros((4, 4))), "RGB bytes"),
    ):
        with pytest.raises(mien.MienError, match=cause):
            act()
    assert capfd.readouterr().err == ""
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(mien.MienError, match=r"pip install .*senses"):
        senses.Watcher()

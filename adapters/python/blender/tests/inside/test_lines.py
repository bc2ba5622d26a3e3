"""Speech, its sound, and the saved file."""

import json
import os
import wave

import bpy
import numpy as np
import pytest
from staging import bind_only, cue, empty, shapes, state, strips

LABELS = "0 2000000 m\n2000000 6000000 aa\n"


def widest(scene, frames, shape="jawOpen"):
    return max(scene.frame_set(frame) or shapes()[shape] for frame in frames)


def mixdown(folder):
    bpy.ops.sound.mixdown(filepath=str(folder / "mix.wav"), container="WAV", codec="PCM", format="S16")
    with wave.open(str(folder / "mix.wav")) as mix:
        return np.frombuffer(mix.readframes(mix.getnframes()), np.int16)[:: mix.getnchannels()], mix.getframerate()


def test_a_newcomers_scene_reopens_whole_and_mixes_its_sound(scene, tmp_path):
    bpy.ops.mien.add_character()
    owner = bpy.context.active_object
    cue(1, "gaze.track", empty((1, -2, 1.5)))
    scene.frame_set(60)
    bpy.ops.mien.speak(text="Father. Mama.")
    assert scene.frame_end > 80
    owner.mien.cues[1].frame = 25
    assert widest(scene, range(26, 40), "viseme_aa") > 0.5 and widest(scene, [24], "viseme_aa") == 0
    previewed = state(owner, 30)
    for how in ("previewed", "baked"):
        bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / f"{how}.blend"))
        bpy.ops.wm.open_mainfile(filepath=str(tmp_path / f"{how}.blend"))
        owner = bpy.context.active_object
        assert owner.mien.version == 1 and owner.mien.cues[1].name == "Father. Mama."
        assert state(owner, 30) == pytest.approx(previewed, abs=2e-5)
        if how == "previewed":
            bpy.context.scene.sequence_editor_clear()
            bpy.ops.mien.bake()
    assert [strip.frame_final_start for strip in strips()] == [25]

    samples, rate = mixdown(tmp_path)
    assert 0.95 < np.flatnonzero(np.abs(samples) > 300)[0] / rate < 1.15

    bpy.ops.preferences.addon_disable(module="bl_ext.user_default.mien")
    try:
        assert state(owner, 30) == pytest.approx(previewed, abs=2e-5)
    finally:
        bpy.ops.preferences.addon_enable(module="bl_ext.user_default.mien")


def test_an_installed_mien_command_speaks_the_line(scene, preferences):
    owner = bind_only()
    preferences.command = os.environ["TEST_COMMAND"]
    with pytest.raises(RuntimeError, match='mien: unknown speech engine "pipper"'):
        bpy.ops.mien.speak(text="Ja", voice="pipper:x")
    bpy.ops.mien.speak(text="-o $(Ja), ja", voice="espeak:de")
    assert owner.mien.cues[0].arguments.language == "de" and len(strips()) == 1
    assert widest(scene, range(1, 60, 3)) > 0.2


def test_with_no_voice_there_is_a_hint_and_no_cue(preferences, monkeypatch, tmp_path):
    owner = bind_only()
    with pytest.raises(RuntimeError, match="For other voices, install the mien command"):
        bpy.ops.mien.speak(text="Hello", voice="en_US-ljspeech-medium")
    monkeypatch.setenv("MIEN_ESPEAK", str(tmp_path / "absent.so"))
    with pytest.raises(RuntimeError, match="eSpeak NG is not installed: apt install"):
        bpy.ops.mien.speak(text="Hello")
    preferences.command = str(tmp_path / "mien")
    with pytest.raises(RuntimeError, match="there is no such program"):
        bpy.ops.mien.speak(text="Hello")
    assert not owner.mien.cues and not strips()


def test_timings_load_with_the_sound_beside_them(scene, tmp_path):
    owner, labels = bind_only(), tmp_path / "ma.lab"
    labels.write_text(LABELS, "utf-16")
    (tmp_path / "ma.WAV").write_text("no sound")
    with pytest.raises(RuntimeError, match="ma.WAV: Blender cannot read it as a sound"):
        bpy.ops.mien.load_timings(filepath=str(labels))
    with wave.open(str(tmp_path / "ma.WAV"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    bpy.ops.mien.load_timings(filepath=str(labels))
    assert widest(scene, [11]) > 0.4 and [strip.frame_final_duration for strip in strips()] == [24]
    bpy.ops.mien.remove_cue()
    assert widest(scene, [11]) == 0 and not strips() and not owner.mien.cues


def test_blender_performs_a_baked_lines_markup_wherever_its_cue_is_moved(scene, tmp_path):
    owner, path = bind_only(), tmp_path / "ma.utterance"
    baked = {"version": 2, "phones": [["m", 0, 2]], "markup": '<brows amount="-1"/>Ma', "spoken": [["Ma", 1, 2]]}
    path.write_text(json.dumps(baked))
    bpy.ops.mien.load_timings(filepath=str(path))
    assert widest(scene, [20], "browDownLeft") < 0.5 < widest(scene, [32], "browDownLeft")
    owner.mien.cues[0].frame += 24
    assert widest(scene, [32], "browDownLeft") < 0.5 < widest(scene, [56], "browDownLeft")


def test_the_sound_pauses_seeks_and_stops_with_the_mouth(scene, tmp_path):
    owner, labels = bind_only(), tmp_path / "ah.lab"
    labels.write_text("0 0.5 aa\n0.5 1 sil\n1 2 aa\n")
    with wave.open(str(tmp_path / "ah.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((9000 * np.sin(np.arange(16000)) * (np.arange(16000) // 4000 != 1)).astype(np.int16))
    owner.mien.preview = False
    bpy.ops.mien.load_timings(filepath=str(labels))
    for frame, command in [(7, "pause"), (19, "resume"), (49, "stop")]:
        cue(frame, f"speech.{command}")
    cue(37, "speech.seek", seconds=0.25)
    for frame in (55, 61):
        scene.frame_set(frame)
        bpy.ops.mien.load_timings(filepath=str(labels))
    placed = sorted((strip.frame_final_start, strip.frame_final_end, strip.frame_start) for strip in strips())
    assert placed == [(1, 7, 1), (19, 37, 13), (37, 49, 31), (55, 61, 55), (61, 109, 61)]
    scene.frame_end, scene.render.ffmpeg.audio_mixrate = 54, 8000
    samples, rate = mixdown(tmp_path)
    owner.mien.preview = True
    for frame, is_heard in [(4, True), (15, False), (22, True), (31, False), (40, True), (47, False), (52, False)]:
        assert (np.ptp(samples[(frame - 1) * rate // 24 :][:200]) > 3000) == is_heard, frame
        assert (widest(scene, [frame]) > 0.15) == is_heard, frame
    owner.mien.preview = False
    for _ in range(6):
        bpy.ops.mien.remove_cue()
    assert [(strip.frame_final_start, strip.frame_final_end) for strip in strips()] == [(1, 49)]
    assert len(owner.mien.cues) == 1


def test_a_file_from_a_newer_mien_is_refused():
    bind_only().mien.version = 2
    with pytest.raises(RuntimeError, match="set up by a newer Mien"):
        bpy.ops.mien.bake()

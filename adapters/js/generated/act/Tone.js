// Generated from mien/act/Tone.hx. Do not edit.
import { EmotionController } from "../emotion/EmotionController.js";
import { MarkKind } from "../markup/MarkKind.js";
import { StyleTags } from "../markup/StyleTags.js";

/** Colours a Script's voice by the character's emotion, and from each emotion tag on by that tag's. */
export class Tone {
  _rate = 1.0;
  _pitch = 1.0;
  _volume = 1.0;

  /** The written word before which a tag's emotion ends, or -1. */
  _end = -1;

  apply(script, emotion) {
    this._take(emotion);
    let count = 0;
    let next = 0;
    for (const word of script.words) {
      if (count === this._end)
        this._take(emotion);
      while (next < script.marks.length && script.marks[next].word <= count) {
        if (script.marks[next].kind === MarkKind.Emotion)
          this._foresee(script.marks[next], emotion);
        next++;
      }
      this._colour(word);
      count += word.written === "" ? 0 : 1;
    }
  }

  /** Asks a stand-in, since the character must not feel it yet. */
  _foresee(mark, emotion) {
    const standIn = new EmotionController();
    standIn._enabled = emotion._enabled;
    standIn._weight = emotion._weight;
    standIn._threshold = emotion._threshold;
    standIn._voiceAmount = emotion._voiceAmount;
    standIn._stir(emotion._indexOf(mark.name), mark.amount);
    this._take(standIn);
    this._end = mark.words > 0 ? mark.word + mark.words : -1;
  }

  _take(emotion) {
    this._rate = emotion.voiceRate;
    this._pitch = emotion.voicePitch;
    this._volume = emotion.voiceVolume;
  }

  _colour(word) {
    word.rate *= this._rate;
    word.pitch *= this._pitch;
    word.volume *= this._volume;
    StyleTags.limit(word);
  }
}

// Generated from mien/face/FaceController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it.
    ///
    /// Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion controller's
    /// twelve. A fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions, and
    /// <c>Define</c> adds more. Either takes the place of one of the twelve that has its name.
    /// </summary>
    public sealed class FaceController : Controller
    {
        public const int MostIngredients = 4096;

        internal readonly List<Look> _looks = new List<Look>();
        internal readonly List<Ingredient> _ingredients = new List<Ingredient>();
        internal readonly List<string> _avatarsOwn = new List<string>();
        internal readonly MoodFace _mood = new MoodFace();

        /// <summary>After this time, no look is one of the twelve, which turn the head.</summary>
        internal double _feelingsEnd = Stage.LongAgo;

        /// <summary>Rises to a strength, holds it, and decays. Given again, it goes on from where it is.</summary>
        public void Express(string name, double strength = 1.0, double rise = 0.3, double sustain = 2.0,
            double decay = 0.6) => Checks.Require(TryExpress(name, strength, rise, sustain, decay), "face.express");

        /// <summary>As <c>Express</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryExpress(string name, double strength = 1.0, double rise = 0.3, double sustain = 2.0,
            double decay = 0.6)
        {
            if (_isTaped)
                return Recorder.FaceExpress(this, name, strength, rise, sustain, decay);
            if (!(strength >= 0.0 && strength <= 1.0))
                return Status.OutOfRange;
            if (!(rise >= 0.0 && rise <= 60.0))
                return Status.OutOfRange;
            if (!(sustain >= 0.0 && sustain <= 86400.0))
                return Status.OutOfRange;
            if (!(decay >= 0.0 && decay <= 60.0))
                return Status.OutOfRange;
            int handle = Prepare(name);
            if (handle < 0)
                return Status.UnknownName;
            Show(handle, strength, rise, sustain, decay);
            return Status.Ok;
        }

        /// <summary>Lets every expression decay now.</summary>
        public void Relax(double seconds = 0.5) => Checks.Require(TryRelax(seconds), "face.relax");

        /// <summary>As <c>Relax</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryRelax(double seconds = 0.5)
        {
            if (_isTaped)
                return Recorder.FaceRelax(this, seconds);
            if (!(seconds >= 0.0 && seconds <= 60.0))
                return Status.OutOfRange;
            foreach (Look look in _looks)
                look.Fade(_time, seconds);
            return Status.Ok;
        }

        /// <summary>
        /// Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096.
        /// </summary>
        public void Define(string name, Channel channel, double weight)
            => Checks.Require(TryDefine(name, channel, weight), "face.define");

        /// <summary>As <c>Define</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryDefine(string name, Channel channel, double weight)
        {
            if (_isTaped)
                return Recorder.FaceDefine(this, name, channel, weight);
            if ((int)channel < 0 || (int)channel >= 67)
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            int place = 0;
            while (place < _ingredients.Count
                && (_ingredients[place].Expression != name || _ingredients[place].Channel != channel))
            {
                place++;
            }
            if (place >= MostIngredients)
                return Status.WrongLength;
            if (place < _ingredients.Count)
                _ingredients[place] = new Ingredient(name, channel, weight);
            else
                _ingredients.Add(new Ingredient(name, channel, weight));
            if (Array.IndexOf(Feelings.Names, name) >= 0)
                ReplaceFeelings();
            return Status.Ok;
        }

        /// <summary>Every name that <c>Express</c> takes.</summary>
        public List<string> Expressions()
        {
            var names = new List<string>();
            foreach (string name in Emotions.Names)
                names.Add(name);
            foreach (string name in Feelings.Names)
                names.Add(name);
            foreach (string name in _avatarsOwn)
            {
                if (!names.Contains(name))
                    names.Add(name);
            }
            foreach (Ingredient ingredient in _ingredients)
            {
                if (!names.Contains(ingredient.Expression))
                    names.Add(ingredient.Expression);
            }
            return names;
        }

        /// <summary>
        /// A handle for <c>Show</c>, which stays good, to the expression as it is now defined; or -1 if there is none.
        /// </summary>
        internal int Prepare(string name)
        {
            if (!Expressions().Contains(name))
                return -1;
            int handle = 0;
            while (handle < _looks.Count && _looks[handle].Name != name)
                handle++;
            if (handle == _looks.Count)
                _looks.Add(new Look());
            Describe(name, _looks[handle]);
            return handle;
        }

        internal void Describe(string name, Look look)
        {
            look.Clear(name, IsOwn(name) ? -1 : Array.IndexOf(Feelings.Names, name));
            if (Array.IndexOf(Emotions.Names, name) >= 0)
                Emotions.Describe(Array.IndexOf(Emotions.Names, name), look);
            look.Take(_ingredients);
        }

        /// <summary>
        /// As <c>Express</c>, without allocating. One more than the face can show takes over from the one that ends
        /// first.
        /// </summary>
        internal void Show(int handle, double strength, double rise, double sustain, double decay)
        {
            int others = 0;
            int soonest = 0;
            for (int i = 0; i < _looks.Count; i++)
            {
                if (i != handle && _time < _looks[i].End)
                {
                    if (others == 0 || _looks[i].End < _looks[soonest].End)
                        soonest = i;
                    others++;
                }
            }
            if (others >= Pose.MostExpressions)
                _looks[soonest].Fade(_time, 0.0);
            _looks[handle].Begin(_time, strength, rise, sustain, decay);
            if (_looks[handle].Feeling >= 0)
                _feelingsEnd = Support.Max(_feelingsEnd, _looks[handle].End);
        }

        /// <summary>Whether the user or the avatar has given this name a face.</summary>
        private bool IsOwn(string name)
        {
            foreach (Ingredient ingredient in _ingredients)
            {
                if (ingredient.Expression == name)
                    return true;
            }
            return _avatarsOwn.Contains(name);
        }

        private void ReplaceFeelings()
        {
            _mood.ForgetReplacements();
            foreach (string name in Feelings.Names)
            {
                if (IsOwn(name))
                    _mood.Replace(name, _ingredients);
            }
        }

        protected internal override void Refit(Stage stage)
        {
            _avatarsOwn.Clear();
            foreach (string name in stage.Figure.Expressions)
                _avatarsOwn.Add(name);
            ReplaceFeelings();
        }

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            foreach (Look look in _looks)
            {
                if (_time < look.End)
                    look.Write(look.LevelAt(_time), mixer);
            }
            if (_mood.IsShowing)
            {
                mixer.BeginLayer(_weight * Visibility(stage), _mask & _mood.Mask);
                _mood.Write(stage.Blend, mixer);
            }
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / Controller.FadeSeconds);
            }
            Tick(stage);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Mix(Stage stage, Mixer mixer)
        {
            double shown = _weight * Visibility(stage);
            if (shown > 0.0)
            {
                mixer.BeginLayer(shown, _mask);
                Apply(stage, mixer);
            }
        }
    }
}

// Generated from mien/control/Guests.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The controllers that a host has added to a character, written in its own language.</summary>
    internal sealed class Guests
    {
        private readonly List<Controller> _controllers = new List<Controller>();
        private readonly List<Layer> _layers = new List<Layer>();

        public void Add(string name, Layer layer, Controller controller, int seed, Stage stage)
        {
            controller._random.Restart(seed, name);
            controller._events.Open();
            controller._enabled = true;
            controller._time = stage.Now;
            controller.Refit(stage);
            _layers.Add(layer);
            _controllers.Add(controller);
        }

        public bool Any() => _layers.Count > 0;

        public void Refit(Stage stage)
        {
            foreach (Controller controller in _controllers)
                controller.Refit(stage);
        }

        public void SetClocks(double time)
        {
            foreach (Controller controller in _controllers)
                controller._time = time;
        }

        public void Step(Stage stage, Layer layer)
        {
            for (int i = 0; i < _layers.Count; i++)
            {
                if (_layers[i] == layer)
                    _controllers[i].Step(stage);
            }
        }

        public void Locate(Stage stage, Mixer mixer)
        {
            mixer._legsInDemand = true;
            foreach (Controller controller in _controllers)
                controller.Locate(stage, mixer);
        }

        public void Mix(Stage stage, Mixer mixer, Layer layer)
        {
            for (int i = 0; i < _layers.Count; i++)
            {
                if (_layers[i] == layer)
                    _controllers[i].Mix(stage, mixer);
            }
        }
    }
}

// Generated from mien/script/ReplayModel.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The steps of a Replay that do what a host does with a model.
    ///
    /// <c>node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT</c> and <c>shapes "name" ...</c> describe one, and
    /// <c>Fit</c> binds it, with a rig map's text or without. <c>Retarget</c> logs the pose in its terms. <c>overlay
    /// POSITION ROTATION</c>, with a position and a rotation more for each of the first nodes if the host has animated
    /// them, logs an Overlay's. <c>ride POSITION ROTATION LIFT</c> does so for an object that a parent carries.
    /// <c>Capture</c> adds its nodes to a clip, which <c>clip IS_CAPTURED</c> logs. <c>expose</c> adds the mouth to a
    /// sheet, which <c>drawings FPS DRAWN</c> logs.
    /// </summary>
    internal sealed class ReplayModel
    {
        private Avatar _avatar = new Avatar();
        private Rig _rig = new Rig(new Avatar(), new RigMap());
        private Overlay _overlay = new Overlay(new Rig(new Avatar(), new RigMap()));
        private Retargeter _retargeter = new Retargeter(new Avatar(), new RigMap());
        private readonly ExposureSheet _sheet = new ExposureSheet();
        private readonly Poser _poser = new Poser();

        /// <summary>The object, from its parent.</summary>
        private Placement _seat = Placement.Origin;

        public Status Play(string name, List<double> n, List<string> texts, Character character, Record output)
        {
            string text = texts.Count > 0 ? texts[0] : "";
            if (!Fits(name, n.Count))
                return Status.Malformed;
            switch (name)
            {
                case "capture": Capture(character); break;
                case "clip":
                {
                    _retargeter.IsCaptured = n.Count > 0 && n[0] != 0.0;
                    Clip clip = _retargeter.Finish(10.0);
                    output.Open(name);
                    output.Text(clip.Problem == "" ? clip.Write() : clip.Problem);
                    break;
                }
                case "drawings":
                    output.Open(name);
                    foreach (int drawing in _sheet.Frames(n[0], Support.ToInt(n[1])))
                        output.Integer(drawing);
                    break;
                case "expose": _sheet.Add(_poser.LocalPose(character)); break;
                case "fit": Fit(text, output); return character.TryFit(_rig);
                case "node":
                {
                    Placement place = PlacementAt(n, 1);
                    _avatar.AddNode(text, Support.ToInt(n[0]), place.Position, place.Rotation,
                        new Vec3(n[8], n[9], n[10]), n[11] != 0.0);
                    break;
                }
                case "overlay": return Lay(PlacementAt(n, 0), n, 7, character, output);
                case "retarget": Retarget(character, output); break;
                case "ride": return Ride(n, character, output);
                case "shapes":
                {
                    int index = 0;
                    while (index < texts.Count)
                    {
                        string shape = texts[index];
                        index++;
                        _avatar.AddShape(shape);
                    }
                    break;
                }
                default: return Status.UnknownName;
            }
            return Status.Ok;
        }

        /// <summary>Whether a step has as many numbers as it needs.</summary>
        private static bool Fits(string name, int count)
        {
            switch (name)
            {
                case "drawings": return count == 2;
                case "node": return count == 12;
                case "overlay": return count > 0 && count % 7 == 0;
                case "ride": return count > 7 && count % 7 == 1;
                default: return true;
            }
        }

        private static Placement PlacementAt(List<double> n, int i)
            => new Placement(new Vec3(n[i], n[i + 1], n[i + 2]), new Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]));

        private void Fit(string text, Record output)
        {
            RigMap map = Binder.Bind(_avatar);
            if (text != "")
                map.Read(text);
            var made = new Rig(_avatar, map);
            _rig = made;
            _overlay = new Overlay(_rig);
            var reverse = new Retargeter(_avatar, map);
            _retargeter = reverse;
            _avatar = new Avatar();
            string written = map.Write();
            output.Open("rig");
            output.Text(_rig.Problem);
            output.Text(written);
            output.Text(_rig.Summary);
        }

        private void Retarget(Character character, Record output)
        {
            var result = new RigPose(_rig);
            _rig.Apply(_poser.Pose(character), result);
            output.Open("retarget");
            for (int i = 0; i < result.Transforms.Length; i++)
                output.Number(result.Transforms[i]);
            for (int i = 0; i < result.Weights.Length; i++)
                output.Number(result.Weights[i]);
        }

        private Status Ride(List<double> n, Character character, Record output)
        {
            Placement floor = PlacementAt(n, 0);
            _overlay.SetParent(floor.Position, floor.Rotation);
            Placement @object = floor.Child(_seat.Position.Plus(new Vec3(0.0, n[7], 0.0)), _seat.Rotation);
            Status status = Lay(@object, n, 8, character, output);
            Quat back = floor.Rotation.Inverse();
            _seat = new Placement(back.Rotate(_overlay.Object.Position.Minus(floor.Position)),
                back.Times(_overlay.Object.Rotation));
            return status;
        }

        /// <summary>The animated nodes are in <c>n</c>, from <c>first</c> on.</summary>
        private Status Lay(Placement @object, List<double> n, int first, Character character, Record output)
        {
            Status status = _overlay.Place(character, @object.Position, @object.Rotation);
            for (int index = 0; index < Support.ToInt((n.Count - first) / 7.0); index++)
            {
                Placement node = PlacementAt(n, first + 7 * index);
                _overlay.SetNode(index, node.Position, node.Rotation);
                _overlay.SetShape(index, node.Rotation.W);
            }
            _overlay.Solve(_rig, character);
            output.Open("overlay");
            output.Flag(_overlay.MovesObject);
            output.Integer((int)Flipbook.Nearest(_overlay.Viseme, 0x5555));
            output.Integer((int)_overlay.Viseme);
            foreach (int index in _overlay.Order)
                output.Number(_overlay.Position(index).Length() + _overlay.Rotation(index).W);
            for (int i = 0; i < _overlay.Weights.Length; i++)
                output.Number(_overlay.Weights[i]);
            return status;
        }

        private void Capture(Character character)
        {
            _overlay.Solve(_rig, character);
            for (int index = 0; index < _retargeter.Nodes.Count; index++)
            {
                int node = _rig.Nodes.IndexOf(_retargeter.Nodes[index]);
                _retargeter.SetNode(index, _overlay.Position(node), _overlay.Rotation(node));
            }
            for (int shape = 0; shape < _overlay.Weights.Length; shape++)
                _retargeter.SetShape(shape, _overlay.Weights[shape]);
            _retargeter.AddFrame();
        }
    }
}

// Generated from mien/generated/Values.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Stores plain values and lists of them in a Record, or reads them back.</summary>
    internal static class Values
    {
        public static void Buffer(Record record, double[] items)
        {
            for (int i = 0; i < items.Length; i++)
                items[i] = record.Number(items[i]);
        }

        public static Vec3 Vec3(Record record, Vec3 given)
        {
            double x = record.Number(given.X);
            double y = record.Number(given.Y);
            double z = record.Number(given.Z);
            return new Vec3(x, y, z);
        }

        public static Placement Placement(Record record, Placement given)
        {
            Vec3 position = Vec3(record, given.Position);
            Quat rotation = Quat(record, given.Rotation);
            return new Placement(position, rotation);
        }

        public static Quat Quat(Record record, Quat given)
        {
            double x = record.Number(given.X);
            double y = record.Number(given.Y);
            double z = record.Number(given.Z);
            double w = record.Number(given.W);
            return new Quat(x, y, z, w);
        }

        public static Signal Signal(Record record, Signal given)
        {
            record.Limit(0.0, 2000000000.0);
            int code = record.Integer(given.Code);
            record.Limit();
            double time = record.Number(given.Time);
            int value = record.Integer(given.Value);
            return new Signal(code, time, value);
        }

        public static Spot Spot(Record record, Spot given)
        {
            int index = record.Integer(given.Index);
            Vec3 point = Vec3(record, given.Point);
            bool isDirection = record.Flag(given.IsDirection);
            return new Spot(index, point, isDirection);
        }

        public static Pronunciation Pronunciation(Record record, Pronunciation given)
        {
            string written = record.Text(given.Written);
            string spoken = record.Text(given.Spoken);
            string context = record.Text(given.Context);
            int since = record.Integer(given.Since);
            return new Pronunciation(written, spoken, context, since);
        }

        public static Stress Stress(Record record, Stress given)
        {
            double time = record.Number(given.Time);
            double end = record.Number(given.End);
            double weight = record.Number(given.Weight);
            return new Stress(time, end, weight);
        }

        public static Foot Foot(Record record, Foot given)
        {
            Vec3 ball = Vec3(record, given.Ball);
            double heading = record.Number(given.Heading);
            double pitch = record.Number(given.Pitch);
            double toeBend = record.Number(given.ToeBend);
            return new Foot(ball, heading, pitch, toeBend);
        }

        public static Footing Footing(Record record, Footing given)
        {
            Vec3 slope = Vec3(record, given.Slope);
            Vec3 shift = Vec3(record, given.Shift);
            return new Footing(slope, shift);
        }

        public static Carriage Carriage(Record record, Carriage given)
        {
            double shift = record.Number(given.Shift);
            double dip = record.Number(given.Dip);
            double swing = record.Number(given.Swing);
            double pace = record.Number(given.Pace);
            return new Carriage(shift, dip, swing, pace);
        }

        public static Arc Arc(Record record, Arc given)
        {
            double early = record.Number(given.Early);
            double late = record.Number(given.Late);
            double start = record.Number(given.Start);
            double end = record.Number(given.End);
            return new Arc(early, late, start, end);
        }

        public static Flight Flight(Record record, Flight given)
        {
            Vec3 foot = Vec3(record, given.Foot);
            Vec3 span = Vec3(record, given.Span);
            double width = record.Number(given.Width);
            record.Limit(0.0, 1000.0);
            int steps = record.Integer(given.Steps);
            record.Limit();
            return new Flight(foot, span, width, steps);
        }

        public static Obstacle Obstacle(Record record, Obstacle given)
        {
            Vec3 start = Vec3(record, given.Start);
            Vec3 end = Vec3(record, given.End);
            double radius = record.Number(given.Radius);
            return new Obstacle(start, end, radius);
        }

        public static Mover Mover(Record record, Mover given)
        {
            Vec3 position = Vec3(record, given.Position);
            Vec3 velocity = Vec3(record, given.Velocity);
            double sampled = record.Number(given.Sampled);
            return new Mover(position, velocity, sampled);
        }

        public static Loan Loan(Record record, Loan given)
        {
            record.Limit(0.0, 1.0);
            double before = record.Number(given.Before);
            record.Limit();
            record.Limit(0.0, 1.0);
            double after = record.Number(given.After);
            record.Limit();
            bool isStepping = record.Flag(given.IsStepping);
            Placement moved = Placement(record, given.Moved);
            return new Loan(before, after, isStepping, moved);
        }

        public static BmlWarning BmlWarning(Record record, BmlWarning given)
        {
            string type = record.Text(given.Type);
            string text = record.Text(given.Text);
            return new BmlWarning(type, text);
        }

        public static BmlSpan BmlSpan(Record record, BmlSpan given)
        {
            double least = record.Number(given.Least);
            double natural = record.Number(given.Natural);
            double most = record.Number(given.Most);
            return new BmlSpan(least, natural, most);
        }

        public static Cue Cue(Record record, Cue given)
        {
            Sound sound = Sound(record, given.Sound);
            double start = record.Number(given.Start);
            double end = record.Number(given.End);
            record.Limit(0.0, 2000000000.0);
            int index = record.Integer(given.Index);
            record.Limit();
            int count = record.Integer(given.Count);
            return new Cue(sound, start, end, index, count);
        }

        public static Sound Sound(Record record, Sound given)
        {
            Viseme viseme = (Viseme)record.Choice((int)given.Viseme, 15);
            double strength = record.Number(given.Strength);
            return new Sound(viseme, strength);
        }

        public static BmlMessage BmlMessage(Record record, BmlMessage given)
        {
            BmlNews code = (BmlNews)record.Choice((int)given.Code, 6);
            int value = record.Integer(given.Value);
            double time = record.Number(given.Time);
            string xml = record.Text(given.Xml);
            int ticket = record.Integer(given.Ticket);
            return new BmlMessage(code, value, time, xml, ticket);
        }

        public static Phone Phone(Record record, Phone given)
        {
            string symbol = record.Text(given.Symbol);
            double start = record.Number(given.Start);
            double end = record.Number(given.End);
            return new Phone(symbol, start, end);
        }

        public static GesturePlan GesturePlan(Record record, GesturePlan given)
        {
            Move move = (Move)record.Choice((int)given.Move, 7);
            Hand hand = (Hand)record.Choice((int)given.Hand, 4);
            HandShape shape = (HandShape)record.Choice((int)given.Shape, 9);
            bool isExplicit = record.Flag(given.IsExplicit);
            double amount = record.Number(given.Amount);
            double stroke = record.Number(given.Stroke);
            record.Limit(-1000000000000000.0, EventQueue.Never);
            double hold = record.Number(given.Hold);
            record.Limit();
            return new GesturePlan(move, hand, shape, isExplicit, amount, stroke, hold);
        }

        public static Angles Angles(Record record, Angles given)
        {
            double yaw = record.Number(given.Yaw);
            double pitch = record.Number(given.Pitch);
            return new Angles(yaw, pitch);
        }

        public static Saccade Saccade(Record record, Saccade given)
        {
            double start = record.Number(given.Start);
            double amplitude = record.Number(given.Amplitude);
            Vec3 origin = Vec3(record, given.Origin);
            double originSide = record.Number(given.OriginSide);
            double originHold = record.Number(given.OriginHold);
            return new Saccade(start, amplitude, origin, originSide, originHold);
        }

        public static PointPlan PointPlan(Record record, PointPlan given)
        {
            Vec3 target = Vec3(record, given.Target);
            Hand hand = (Hand)record.Choice((int)given.Hand, 4);
            bool reaches = record.Flag(given.Reaches);
            double stroke = record.Number(given.Stroke);
            record.Limit(-1000000000000000.0, EventQueue.Never);
            double release = record.Number(given.Release);
            record.Limit();
            return new PointPlan(target, hand, reaches, stroke, release);
        }

        public static Ingredient Ingredient(Record record, Ingredient given)
        {
            string expression = record.Text(given.Expression);
            Channel channel = (Channel)record.Choice((int)given.Channel, 67);
            double weight = record.Number(given.Weight);
            return new Ingredient(expression, channel, weight);
        }

        public static MapEntry MapEntry(Record record, MapEntry given)
        {
            string language = record.Text(given.Language);
            string phone = record.Text(given.Phone);
            Sound sound = Sound(record, given.Sound);
            Viseme glide = (Viseme)record.Choice((int)given.Glide, 15);
            return new MapEntry(language, phone, sound, glide);
        }

        public static Segment Segment(Record record, Segment given)
        {
            Sound sound = Sound(record, given.Sound);
            double start = record.Number(given.Start);
            double end = record.Number(given.End);
            double lipsFree = record.Number(given.LipsFree);
            return new Segment(sound, start, end, lipsFree);
        }

        public static Vowel Vowel(Record record, Vowel given)
        {
            double time = record.Number(given.Time);
            double weight = record.Number(given.Weight);
            return new Vowel(time, weight);
        }

        public static Lid Lid(Record record, Lid given)
        {
            double start = record.Number(given.Start);
            double initial = record.Number(given.Initial);
            double depth = record.Number(given.Depth);
            double closing = record.Number(given.Closing);
            double holding = record.Number(given.Holding);
            double opening = record.Number(given.Opening);
            return new Lid(start, initial, depth, closing, holding, opening);
        }

        public static void ListOfVec3(Record record, List<Vec3> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Vec3(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Vec3(record, new Vec3(0.0, 0.0, 0.0)));
        }

        public static void ListOfString(Record record, List<string> items)
        {
            if (record.IsReading)
                items.Clear();
            int end = items.Count;
            for (int i = 0; i < end; i++)
                record.Text(items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(record.Text(""));
        }

        public static void ListOfSignal(Record record, List<Signal> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Signal(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Signal(record, new Signal(0, 0.0, 0)));
        }

        public static void ListOfPronunciation(Record record, List<Pronunciation> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Pronunciation(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Pronunciation(record, new Pronunciation("", "", "", 0)));
        }

        public static void ListOfInt(Record record, List<int> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                record.Integer(items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(record.Integer(0));
        }

        public static void ListOfFloat(Record record, List<double> items)
        {
            if (record.IsReading)
                items.Clear();
            int end = items.Count;
            for (int i = 0; i < end; i++)
                record.Number(items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(record.Number(0.0));
        }

        public static void ListOfQuat(Record record, List<Quat> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Quat(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Quat(record, new Quat(0.0, 0.0, 0.0, 0.0)));
        }

        public static void ListOfBool(Record record, List<bool> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                record.Flag(items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(record.Flag(false));
        }

        public static void ListOfStress(Record record, List<Stress> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Stress(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Stress(record, new Stress(0.0, 0.0, 0.0)));
        }

        public static void ListOfClip(Record record, List<Clip> items)
        {
            if (record.IsReading)
                items.Clear();
            int end = items.Count;
            for (int i = 0; i < end; i++)
                record.Clip(items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(record.Clip(Clip.Read("")));
        }

        public static void ListOfPlacement(Record record, List<Placement> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Placement(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Placement(record, new Placement(new Vec3(0.0, 0.0, 0.0), new Quat(0.0, 0.0, 0.0, 0.0))));
        }

        public static void ListOfFoot(Record record, List<Foot> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Foot(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Foot(record, new Foot(new Vec3(0.0, 0.0, 0.0), 0.0, 0.0, 0.0)));
        }

        public static void ListOfFlight(Record record, List<Flight> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Flight(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Flight(record, new Flight(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0, 0)));
        }

        public static void ListOfObstacle(Record record, List<Obstacle> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Obstacle(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Obstacle(record, new Obstacle(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0)));
        }

        public static void ListOfMover(Record record, List<Mover> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Mover(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Mover(record, new Mover(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0)));
        }

        public static void ListOfBmlWarning(Record record, List<BmlWarning> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                BmlWarning(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(BmlWarning(record, new BmlWarning("", "")));
        }

        public static void ListOfBmlSpan(Record record, List<BmlSpan> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                BmlSpan(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(BmlSpan(record, new BmlSpan(0.0, 0.0, 0.0)));
        }

        public static void ListOfChannel(Record record, List<Channel> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                record.Choice((int)items[i], 67);
            while (record.IsReading && record.HasMore())
                items.Add((Channel)record.Choice((int)Channel.EyeBlinkLeft, 67));
        }

        public static void ListOfCue(Record record, List<Cue> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Cue(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Cue(record, new Cue(new Sound(Viseme.Sil, 0.0), 0.0, 0.0, 0, 0)));
        }

        public static void ListOfBmlMessage(Record record, List<BmlMessage> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                BmlMessage(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(BmlMessage(record, new BmlMessage(BmlNews.Prediction, 0, 0.0, "", 0)));
        }

        public static void ListOfPhone(Record record, List<Phone> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Phone(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Phone(record, new Phone("", 0.0, 0.0)));
        }

        public static void ListOfGesturePlan(Record record, List<GesturePlan> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                GesturePlan(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(GesturePlan(record,
                    new GesturePlan(Move.Wave, Hand.Auto, HandShape.Relaxed, false, 0.0, 0.0, 0.0)));
        }

        public static void ListOfPointPlan(Record record, List<PointPlan> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                PointPlan(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(PointPlan(record, new PointPlan(new Vec3(0.0, 0.0, 0.0), Hand.Auto, false, 0.0, 0.0)));
        }

        public static void ListOfIngredient(Record record, List<Ingredient> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Ingredient(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Ingredient(record, new Ingredient("", Channel.EyeBlinkLeft, 0.0)));
        }

        public static void ListOfMapEntry(Record record, List<MapEntry> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                MapEntry(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(MapEntry(record, new MapEntry("", "", new Sound(Viseme.Sil, 0.0), Viseme.Sil)));
        }

        public static void ListOfSegment(Record record, List<Segment> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Segment(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Segment(record, new Segment(new Sound(Viseme.Sil, 0.0), 0.0, 0.0, 0.0)));
        }

        public static void ListOfVowel(Record record, List<Vowel> items)
        {
            if (record.IsReading)
                items.Clear();
            for (int i = 0; i < items.Count; i++)
                Vowel(record, items[i]);
            while (record.IsReading && record.HasMore())
                items.Add(Vowel(record, new Vowel(0.0, 0.0)));
        }
    }
}

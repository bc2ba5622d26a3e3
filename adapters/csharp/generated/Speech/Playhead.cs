// Generated from mien/speech/Playhead.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// How far into its line a voice is. It runs with time, and is steered by reports from an audio clock.
    ///
    /// An audio clock moves in blocks, so it repeats itself and then jumps. Small errors are therefore worked off
    /// gradually, and a repeated report lets the playhead run on for one block before it counts as a stall. After a
    /// stall it takes the next report outright.
    /// </summary>
    internal sealed class Playhead
    {
        /// <summary>An error larger than this many seconds is a seek, and is not smoothed.</summary>
        private const double Seek = 0.11;

        /// <summary>A smaller error is worked off over this long.</summary>
        private const double Settling = 0.16;
        private const double LongestBlock = 0.1;

        /// <summary>With no report for this long, a stalled playhead runs again by itself.</summary>
        private const double Patience = 0.25;

        internal double _anchor = 0.0;
        internal double _anchorTime = 0.0;
        internal double _correction = 0.0;
        internal double _reported = -1.0;
        internal double _reportTime = Stage.LongAgo;
        internal double _changeTime = Stage.LongAgo;
        internal double _block = LongestBlock;
        internal bool _isRepeating = false;

        /// <summary>A clock that moves in blocks is seen to move up to this long after it has.</summary>
        internal double _lateness = 0.0;

        /// <summary>Runs freely from <c>position</c>.</summary>
        public void Restart(double position, double time)
        {
            _anchor = position;
            _anchorTime = time;
            _correction = 0.0;
            _reported = -1.0;
            _block = LongestBlock;
            _lateness = 0.0;
            _isRepeating = false;
        }

        public double At(double time)
        {
            double free = _anchor + (time - _anchorTime)
                + _correction * Scalar.Ramp(time, _anchorTime, _anchorTime + Settling);
            if (!_isRepeating)
                return free;
            double allowance = (_block + _lateness)
                * (1.0 - Scalar.Ramp(time - _changeTime, LongestBlock, 2.0 * LongestBlock));
            return Support.Min(free, _reported + allowance + Support.Max(0.0, time - _reportTime - Patience));
        }

        /// <summary>Takes the audio clock's position at <c>time</c>.</summary>
        public void Report(double position, double time)
        {
            if (position == _reported)
            {
                _isRepeating = true;
                _reportTime = time;
                return;
            }
            double current = At(time);
            bool hasStalled = _isRepeating && time - _changeTime >= 1.2 * LongestBlock;
            bool isSeek = hasStalled || Math.Abs(position - current) > Seek;
            if (_reported >= 0.0 && position > _reported)
                _block = Support.Min(position - _reported, LongestBlock);
            if (_isRepeating && !hasStalled)
                _lateness = time - _reportTime;
            _anchor = isSeek ? position : current;
            _anchorTime = time;
            _correction = position - _anchor;
            _reported = position;
            _reportTime = time;
            _changeTime = time;
            _isRepeating = false;
        }
    }
}

using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Threading;

namespace Mien
{
    /// <summary>Threads that share out a list of characters. Each gets the same bits as it would alone.</summary>
    public sealed class Crowd : IDisposable
    {
        public const int MostThreads = 256;

        // Few enough to even out the threads, and enough that they seldom meet at the counter.
        private const int Batch = 16;

        private readonly object _gate = new object();
        private readonly Thread[] _workers;
        private IReadOnlyList<Character> _characters;
        private Action<int, Character> _each;
        private double _seconds;
        private bool _isRelative, _isClosed;
        private int _next, _busy, _round, _firstFailed;
        private Exception _failure;

        /// <summary><c>threads</c> counts the caller's own, which works too. At 0 there is one a processor.</summary>
        public Crowd(int threads = 0)
        {
            if (threads < 0 || threads > MostThreads)
                throw new ArgumentOutOfRangeException(nameof(threads), threads, $"It must be from 0 to {MostThreads}.");
            _workers = new Thread[(threads > 0 ? threads : Environment.ProcessorCount) - 1];
            for (int i = 0; i < _workers.Length; i++)
            {
                _workers[i] = new Thread(Serve) { IsBackground = true, Name = "Mien crowd" };
                _workers[i].Start();
            }
        }

        /// <summary>
        /// Advances each character, then calls <c>each</c> with its index on the same thread: give commands and take
        /// the pose there, and touch no other character. None may be listed twice. It returns when all are done, and
        /// allocates nothing if <c>each</c> is kept between frames. If any throw, it rethrows the first's exception.
        /// </summary>
        public void Advance(IReadOnlyList<Character> characters, double seconds, Action<int, Character> each) =>
            Run(characters, seconds, true, each);

        /// <summary>As <c>Advance</c>, for characters that share a clock.</summary>
        public void AdvanceTo(IReadOnlyList<Character> characters, double seconds, Action<int, Character> each) =>
            Run(characters, seconds, false, each);

        public void Dispose()
        {
            lock (_gate)
            {
                RequireIdle();
                _isClosed = true;
                Monitor.PulseAll(_gate);
            }
            foreach (Thread worker in _workers)
                worker.Join();
        }

        private void RequireIdle()
        {
            if (_characters != null)
                throw new InvalidOperationException("The crowd is still advancing.");
        }

        private void Run(
            IReadOnlyList<Character> characters, double seconds, bool isRelative, Action<int, Character> each)
        {
            lock (_gate)
            {
                if (_isClosed)
                    throw new ObjectDisposedException(nameof(Crowd));
                RequireIdle();
                _each = each ?? throw new ArgumentNullException(nameof(each));
                _characters = characters ?? throw new ArgumentNullException(nameof(characters));
                _seconds = seconds;
                _isRelative = isRelative;
                _failure = null;
                _next = 0;
                _busy = _workers.Length;
                _round = unchecked(_round + 1);
                Monitor.PulseAll(_gate);
            }
            Work();
            lock (_gate)
            {
                while (_busy > 0)
                    Monitor.Wait(_gate);
                _characters = null;
                _each = null;
                if (_failure != null)
                    ExceptionDispatchInfo.Capture(_failure).Throw();
            }
        }

        private void Serve()
        {
            for (int done = 0; ; done = unchecked(done + 1))
            {
                lock (_gate)
                {
                    while (!_isClosed && _round == done)
                        Monitor.Wait(_gate);
                    if (_isClosed)
                        return;
                }
                Work();
                lock (_gate)
                {
                    if (--_busy == 0)
                        Monitor.PulseAll(_gate);
                }
            }
        }

        private void Work()
        {
            int count = _characters.Count;
            for (int first; (first = Interlocked.Add(ref _next, Batch) - Batch) < count;)
            {
                for (int index = first; index < first + Batch && index < count; index++)
                    Update(index);
            }
        }

        private void Update(int index)
        {
            try
            {
                Character one = _characters[index];
                double time = _isRelative ? one.Time + _seconds : _seconds;
                // AdvanceTo would take a pose too. Here it only puts a refusal into words.
                if (one.TryAdvanceTo(time) != Status.Ok)
                    one.AdvanceTo(time);
                _each(index, one);
            }
            catch (Exception error)
            {
                lock (_gate)
                {
                    if (_failure == null || index < _firstFailed)
                    {
                        _failure = error;
                        _firstFailed = index;
                    }
                }
            }
        }
    }
}

// Plays characters alone and in a crowd, and prints what test_csharp.py checks of that.
using System;
using System.Linq;
using System.Threading;
using Mien;

internal static class Crowds
{
    private const int Count = 50, Frames = 20;

    [ThreadStatic] private static bool _isCounted;
    [ThreadStatic] private static long _allocated;
    private static int _threads;
    private static long _bytes;

    private static Character Walker(int seed)
    {
        var made = new Character(seed);
        made.Walk.To(new Vec3(1.0, 0.0, seed));
        made.Gesture.Wave();
        return made;
    }

    private static double Frame(int index, Character one)
    {
        one.Gaze.Track(new Vec3(one.Time - 0.1 * index, 1.6, 2.0));
        double sum = 0.0;
        foreach (double value in one.Pose().World)
            sum += value;
        return sum;
    }

    /// <summary>Adds up what this thread has allocated since it was last here.</summary>
    private static void CountThread()
    {
        if (_isCounted)
            Interlocked.Add(ref _bytes, GC.GetAllocatedBytesForCurrentThread() - _allocated);
        else
            Interlocked.Increment(ref _threads);
        _isCounted = true;
        // However busy the machine, a second thread gets its turn.
        for (int waits = 0; Volatile.Read(ref _threads) < 2 && waits < 5000; waits++)
            Thread.Sleep(1);
        _allocated = GC.GetAllocatedBytesForCurrentThread();
    }

    private static void Main()
    {
        var alone = Enumerable.Range(0, Count).Select(Walker).ToArray();
        var together = Enumerable.Range(0, Count).Select(Walker).ToList();
        double[] expected = new double[Count], found = new double[Count];
        for (int i = 0; i < Count * Frames; i++)
        {
            alone[i % Count].Advance(0.03);
            expected[i % Count] += Frame(i % Count, alone[i % Count]);
        }

        using (var crowd = new Crowd(3))
        {
            Action<int, Character> each = (index, one) =>
            {
                CountThread();
                found[index] += Frame(index, one);
            };
            for (int step = 0; step < Frames; step++)
                crowd.Advance(together, 0.03, each);
            Console.WriteLine($"bytes {_bytes}\nthreads {_threads}\ncharacters {Count}");
            Console.WriteLine($"distinct {found.Distinct().Count()}");
            Console.WriteLine($"same {found.Where((value, i) => value == expected[i]).Count()}");

            together[20].AdvanceTo(1.0);
            try
            {
                crowd.AdvanceTo(together, 0.7, (index, one) => { });
            }
            catch (ArgumentException)
            {
                Console.WriteLine("refusal 1");
            }
            Console.WriteLine($"moved {together.Count(one => one.Time == 0.7)}");
        }
    }
}

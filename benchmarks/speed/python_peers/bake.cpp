// Bakes frames as Python's `bake` does. bake SNAPSHOT FRAMES prints the seconds that it took, and the last number.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iterator>

#include "mien/mien.hpp"

int main(int, char** arguments) {
    std::ifstream file(arguments[1]);
    mien::Character start;
    if (start.restore(std::string(std::istreambuf_iterator<char>(file), {})) != mien::Status::Ok)
        return 1;
    const int frames = std::atoi(arguments[2]);
    const auto width = static_cast<std::size_t>(1 + start.pose().face.size() + start.pose().world.size());
    double best = 1e9, last = 0.0;
    for (int round = 0; round < 3; round++) {
        mien::Character character = start;
        const std::clock_t began = std::clock();
        const std::unique_ptr<double[]> table(new double[width * static_cast<std::size_t>(frames)]);
        std::vector<mien::MotionEvent> events;
        double* row = table.get();
        for (int frame = 0; frame < frames; frame++) {
            character.advance_to(frame / 60.0);
            for (auto event = character.next_event(); event.kind != mien::EventKind::Nothing;
                 event = character.next_event())
                events.push_back(event);
            const mien::Pose& pose = character.pose();
            *row++ = pose.time();
            row = std::copy(pose.world.begin(), pose.world.end(), std::copy(pose.face.begin(), pose.face.end(), row));
        }
        best = std::min(best, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
        last = row[-1];
    }
    std::printf("%.9f %.17g\n", best, last);
}

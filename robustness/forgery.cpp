// Restores each forged snapshot on its standard input, and plays those that are taken. forgery.py writes the steps.
#include <sys/time.h>

#include <cerrno>

#include "mien/math/noise.hpp"
#include "mien/script/number_text.hpp"
#include "player.hpp"

namespace {

struct Forgery : Player {
    bool is_refused = false;

    Forgery() { check = check_finite; }

    void take(const std::string& step, const mien::Entry& values) {
        if (step == "forged") {
            restore(values.texts[0]);
        } else if (step == "verdict") {
            read_out();
            // The root of a negative number sets this. In Python it raises, even if the NaN would have gone unseen.
            require(errno != EDOM, "no root is of a negative number");
            std::printf("%s\n", is_refused ? character.refused_key().c_str() : "");
            std::fflush(stdout);
        } else if (!is_refused) {
            Player::take(step, values);
        }
    }

    void restore(const std::string& body) {
        const itimerval patience = {{0, 0}, {10, 0}};  // Of processor time, after which a signal ends the program.
        setitimer(ITIMER_VIRTUAL, &patience, nullptr);
        const std::string checksum = mien::NumberText::format(mien::Noise::hash_text(1, body));
        is_refused = character.restore("mien.snapshot 1\n" + body + "checksum " + checksum) != mien::Status::Ok;
        require(is_refused != character.refused_key().empty(), "a refusal, and only a refusal, names a key");
        errno = 0;
    }

    // The readouts that look something up.
    void read_out() const {
        character.emotion.name();
        character.act.latest_mark();
        const double sum = character.stride.natural_speed() + character.walk.probe_start().length();
        require(std::isfinite(sum), "a readout is finite");
    }
};

}  // namespace

int main() { play_input<Forgery>(); }

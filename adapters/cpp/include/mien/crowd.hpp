// Updates many characters at once. It is apart from mien.hpp because it alone needs threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <iterator>
#include <mutex>
#include <thread>
#include <type_traits>
#include <vector>

#include "mien/character.hpp"
#include "prefetcher.hpp"

namespace mien {

/// Threads that share out a list of characters. Each character gets the same bits as it would alone.
class Crowd {
public:
    static constexpr int kMostThreads = 256;

    /// `threads` counts the caller's own, which works too. At 0 there is one for each processor.
    explicit Crowd(int threads = 0) : Crowd(Idle()) {
        const int wanted = threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency());
        for (int i = 1; i < wanted && i < kMostThreads; i++)
            workers_.emplace_back([this] { serve(); });
    }

    ~Crowd() {
        {
            const std::lock_guard<std::mutex> lock(mutex_);
            is_closing_ = true;
        }
        started_.notify_all();
        for (std::thread& worker : workers_)
            worker.join();
    }

    /// Advances each character by `seconds`, then calls `each(index, character)` on the same thread: give commands and
    /// take the pose there. `characters` is an array or a vector, of characters or of pointers to distinct ones.
    ///
    /// It returns when all are done, and allocates nothing. A character that refuses the step is left out, and the
    /// first such refusal is returned. `each` must not throw, nor use this crowd or another of the characters.
    template <class Characters, class Each>
    Status advance(Characters&& characters, double seconds, Each&& each) {
        return update(characters, each, [seconds](Character& one) { return one.advance(seconds); });
    }

    /// As `advance`, for characters that share a clock.
    template <class Characters, class Each>
    Status advance_to(Characters&& characters, double seconds, Each&& each) {
        return update(characters, each, [seconds](Character& one) { return one.advance_to(seconds); });
    }

private:
    static constexpr std::size_t kLeastBatch = 16, kBatchesEach = 16;

    /// Delegating to this has the destructor stop the first threads, should a later one fail to start.
    struct Idle {};
    explicit Crowd(Idle) {}

    std::vector<std::thread> workers_;
    std::mutex mutex_;
    std::condition_variable started_, finished_;
    std::atomic<std::size_t> next_{0};
    std::size_t count_ = 0, busy_ = 0;
    unsigned round_ = 0;
    bool is_closing_ = false;
    void (*call_)(void*, std::size_t, std::size_t) = nullptr;
    void* job_ = nullptr;

    template <class Item>
    static Character& character_of(Item&& item) {
        if constexpr (std::is_same_v<std::decay_t<Item>, Character>)
            return item;
        else
            return *item;
    }

    template <class Characters, class Each, class Step>
    Status update(Characters& characters, Each& each, Step step) {
        const auto count = static_cast<std::size_t>(std::size(characters));
        std::size_t first_refused = count;
        Status refusal = Status::Ok;
        auto job = [&](std::size_t index, std::size_t limit) {
            Character& one = character_of(characters[index]);
            const auto ahead = [&](std::size_t places) -> const Character& {
                return character_of(characters[index + places < limit ? index + places : index]);
            };
            detail::Prefetcher::fields(ahead(2), 0);
            const Status status = step(one);
            detail::Prefetcher::fields(ahead(2), 1);
            detail::Prefetcher::lists_within(one);
            if (status == Status::Ok) {
                each(static_cast<int>(index), one);
            } else if (const std::lock_guard<std::mutex> lock(mutex_); index < first_refused) {
                first_refused = index;
                refusal = status;
            }
            detail::Prefetcher::lists(ahead(1));
        };
        run(count, &job, [](void* it, std::size_t first, std::size_t limit) {
            for (std::size_t index = first; index < limit; index++)
                (*static_cast<decltype(job)*>(it))(index, limit);
        });
        return refusal;
    }

    void run(std::size_t count, void* job, void (*call)(void*, std::size_t, std::size_t)) {
        std::unique_lock<std::mutex> lock(mutex_);
        count_ = count;
        job_ = job;
        call_ = call;
        next_ = 0;
        busy_ = workers_.size();
        round_++;
        lock.unlock();
        started_.notify_all();
        work();
        lock.lock();
        finished_.wait(lock, [this] { return busy_ == 0; });
    }

    void serve() {
        std::unique_lock<std::mutex> lock(mutex_);
        for (unsigned done = 0;; done++) {
            started_.wait(lock, [&] { return is_closing_ || round_ != done; });
            if (is_closing_)
                return;
            lock.unlock();
            work();
            lock.lock();
            if (--busy_ == 0)
                finished_.notify_one();
        }
    }

    void work() noexcept {
        // Short enough to even out the threads, and long enough to fetch ahead in: no thread may read another's.
        const std::size_t batch = (std::max)(kLeastBatch, count_ / (kBatchesEach * (workers_.size() + 1)));
        for (std::size_t first = next_.fetch_add(batch); first < count_; first = next_.fetch_add(batch))
            call_(job_, first, (std::min)(first + batch, count_));
    }
};

}  // namespace mien

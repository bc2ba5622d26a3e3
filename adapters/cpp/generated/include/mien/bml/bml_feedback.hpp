// Generated from mien/bml/BmlFeedback.hx. Do not edit.
#pragma once

#include "mien/bml/bml_message.hpp"
#include "mien/bml/bml_news.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlBlock;
class EventQueue;

/// The standard's feedback. It is all written when a block is scheduled, so that telling it allocates nothing.
class MIEN_CLASS_API BmlFeedback {
public:
    /// The time of an answer to a command, which is told before anything that waits for a tick.
    static constexpr double kAtOnce = -1.0;

    /// The first warning about the latest request, or "".
    std::string problem;

    /// `id` is the block's, or a behaviour's with the block's in front.
    void warn(const BmlBlock& block, std::string id, BmlWarning warning);

    /// Writes a block's prediction and all its progress.
    void announce(BmlBlock& block);
    void progress(BmlNews code, const BmlBlock& block, double time, double due);

    /// Reports what is due before `horizon`.
    void tell(EventQueue& events, double now, double horizon);

    /// Takes back the warning that waited for a behaviour's end.
    void withdraw(int ticket);
    bool is_pending(BmlNews code, const BmlBlock& block) const;
    void drop_untold();

    /// Removes what has been told, and returns its texts.
    Array<std::string> collect();

    /// Keeps a host that never collects from filling the memory.
    void trim();

    static std::string text(const std::string& key, const std::string& value);

private:
    friend class BmlInvariants;
    friend class Snapshot;

    static constexpr int kMostUncollected = 4096;
    static constexpr const char* kNamespace = "http://www.bml-initiative.org/bml/bml-1.0";

    /// In order of time. The first `told` have had their events.
    Array<BmlMessage> messages_;

    /// The tickets of the warnings that have not been withdrawn.
    Array<int> open_;
    int told_ = 0;
    int tickets_ = 0;

    bool stands(int index) const;
    void forget(int count);
    void push_syncs(BmlBlock& block, int index);
    void add(BmlNews code, const BmlBlock& block, double time, std::string xml);
    void sort(int first, int end);

    /// Joins two runs of messages that are each in order. Those of the same time keep their order.
    void merge(int first, int middle, int end);

    static std::string prediction(const BmlBlock& block, const BmlBehaviour& behaviour);
    static std::string warning_text(const BmlBlock& block, const std::string& id, BmlWarning warning);
    static std::string head(const std::string& name, const BmlBlock& block);
    static std::string number(const std::string& key, double seconds);
};

}  // namespace mien
MIEN_EXACT_END

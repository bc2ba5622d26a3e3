// Generated from mien/bml/BmlFeedback.hx. Do not edit.
#include "mien/bml/bml_feedback.hpp"

#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_network.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlFeedback::warn(const BmlBlock& block, std::string id, BmlWarning warning) {
    problem = problem == "" ? warning.text : problem;
    add(BmlNews::Warning, block, kAtOnce, warning_text(block, id, warning));
}

void BmlFeedback::announce(BmlBlock& block) {
    std::string predicted = "<bml" + text("id", block.id) + number("globalStart", block.start)
        + number("globalEnd", block.end) + "/>";
    for (int i = 0; i < block.behaviours.size(); i++) {
        if (!block.behaviours[i].has_failed)
            predicted += prediction(block, block.behaviours[i]);
    }
    const std::string xml = head("predictionFeedback", block) + ">" + predicted + "</predictionFeedback>";
    add(BmlNews::Prediction, block, kAtOnce, xml);
    progress(BmlNews::BlockStart, block, block.start, block.start);
    const int first = messages_.size();
    for (int i = 0; i < block.behaviours.size(); i++) {
        if (!block.behaviours[i].has_failed)
            push_syncs(block, i);
    }
    sort(first, messages_.size());
    merge(told_, first, messages_.size());
    progress(BmlNews::BlockEnd, block, block.end, block.end);
}

void BmlFeedback::progress(BmlNews code, const BmlBlock& block, double time, double due) {
    const std::string id = block.id + (code == BmlNews::BlockStart ? ":start" : ":end");
    add(code, block, due, head("blockProgress", block) + text("id", id) + number("globalTime", time) + "/>");
}

void BmlFeedback::tell(EventQueue& events, double now, double horizon) {
    while (told_ < messages_.size() && messages_[told_].time <= horizon) {
        if (stands(told_))
            events.add(static_cast<int>(messages_[told_].code), now, messages_[told_].value);
        told_++;
    }
}

void BmlFeedback::withdraw(int ticket) {
    const int place = open_.index_of(ticket);
    if (place >= 0) {
        open_[place] = open_[open_.size() - 1];
        open_.pop();
    }
}

bool BmlFeedback::is_pending(BmlNews code, const BmlBlock& block) const {
    for (int i = told_; i < messages_.size(); i++) {
        if (messages_[i].code == code && messages_[i].value == block.number)
            return true;
    }
    return false;
}

void BmlFeedback::drop_untold() {
    while (messages_.size() > told_) {
        withdraw(messages_[messages_.size() - 1].ticket);
        messages_.pop();
    }
}

Array<std::string> BmlFeedback::collect() {
    Array<std::string> texts;
    for (int i = 0; i < told_; i++) {
        if (stands(i))
            texts.push(messages_[i].xml);
    }
    forget(told_);
    return texts;
}

void BmlFeedback::trim() {
    if (told_ > kMostUncollected)
        forget(told_ - kMostUncollected);
}

bool BmlFeedback::stands(int index) const {
    return messages_[index].ticket == 0 || open_.contains(messages_[index].ticket);
}

void BmlFeedback::forget(int count) {
    for (int i = 0; i < count; i++)
        withdraw(messages_[i].ticket);
    const int end = messages_.size();
    for (int i = count; i < end; i++)
        messages_[i - count] = messages_[i];
    for (int item = 0; item < count; item++)
        messages_.pop();
    told_ -= count;
}

void BmlFeedback::push_syncs(BmlBlock& block, int index) {
    BmlBehaviour& behaviour = block.behaviours[index];
    const std::string id = block.id + ":" + behaviour.id;
    if (behaviour.kind == BmlKind::Speech || behaviour.kind == BmlKind::Locomotion) {
        tickets_++;
        behaviour.ticket = tickets_;
        open_.push(tickets_);
        const BmlWarning late{BmlWarning::kSchedule, "it was interrupted or held up, and is not complete"};
        const std::string xml = warning_text(block, id, late);
        messages_.push(BmlMessage{BmlNews::Warning, block.number, behaviour.end(), xml, tickets_});
    }
    for (int i = 0; i < behaviour.syncs.size(); i++) {
        const double time = behaviour.times[i];
        const std::string xml = head("syncPointProgress", block) + text("id", id + ":" + behaviour.syncs[i])
            + number("time", time - block.start) + number("globalTime", time) + "/>";
        messages_.push(BmlMessage{BmlNews::SyncPoint, block.number, time, xml, 0});
    }
}

void BmlFeedback::add(BmlNews code, const BmlBlock& block, double time, std::string xml) {
    messages_.push(BmlMessage{code, block.number, time, xml, 0});
    merge(told_, messages_.size() - 1, messages_.size());
}

void BmlFeedback::sort(int first, int end) {
    const int middle = (first + end) >> 1;
    if (middle > first) {
        sort(first, middle);
        sort(middle, end);
        merge(first, middle, end);
    }
}

void BmlFeedback::merge(int first, int middle, int end) {
    Array<BmlMessage> late;
    for (int i = middle; i < end; i++)
        late.push(messages_[i]);
    int early = middle;
    while (late.size() > 0) {
        const int place = early + late.size() - 1;
        if (early > first && messages_[early - 1].time > late[late.size() - 1].time) {
            early--;
            messages_[place] = messages_[early];
        } else {
            messages_[place] = late[late.size() - 1];
            late.pop();
        }
    }
}

std::string BmlFeedback::prediction(const BmlBlock& block, const BmlBehaviour& behaviour) {
    std::string xml = "<" + behaviour.tag + text("id", block.id + ":" + behaviour.id) + behaviour.echo;
    std::string spoken;
    for (int i = 0; i < behaviour.syncs.size(); i++) {
        const double time = behaviour.times[i] - block.start;
        if (i > 0 && i < behaviour.runs.size())
            spoken += "<sync" + text("id", behaviour.syncs[i]) + number("time", time) + "/>";
        else
            xml += number(behaviour.syncs[i], time);
        spoken += i < behaviour.runs.size() ? XmlTokens::escape(behaviour.runs[i]) : "";
    }
    return xml + (behaviour.kind == BmlKind::Speech ? "><text>" + spoken + "</text></speech>" : "/>");
}

std::string BmlFeedback::warning_text(const BmlBlock& block, const std::string& id, BmlWarning warning) {
    return head("warningFeedback", block) + text("id", id) + text("type", warning.type) + ">"
        + XmlTokens::escape(warning.text) + "</warningFeedback>";
}

std::string BmlFeedback::head(const std::string& name, const BmlBlock& block) {
    const std::string character = block.character_id == "" ? "" : text("characterId", block.character_id);
    return "<" + name + text("xmlns", kNamespace) + character;
}

std::string BmlFeedback::text(const std::string& key, const std::string& value) {
    return " " + key + "=\"" + XmlTokens::escape(value) + "\"";
}

std::string BmlFeedback::number(const std::string& key, double seconds) {
    return text(key, NumberText::format(BmlNetwork::milliseconds(seconds) / 1000.0));
}

}  // namespace mien
MIEN_EXACT_END

"""Applications of a character: remote control, conversation, presentations and evolution. Each needs its extra."""

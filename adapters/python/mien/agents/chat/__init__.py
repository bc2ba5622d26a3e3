"""A character to talk with, whose brain is replaceable: EVA's files, AIML, a language model, or your own."""

from .aiml import AimlBrain
from .brain import Brain, Exchange, Turn
from .conversation import Conversation, Reply, Sentence
from .endpoint import EndpointBrain
from .eva import EvaBrain

__all__ = ["AimlBrain", "Brain", "Conversation", "EndpointBrain", "EvaBrain", "Exchange", "Reply", "Sentence", "Turn"]

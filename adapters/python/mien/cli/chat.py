"""`mien chat`."""

from __future__ import annotations

import sys
import time
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from .. import outputs
from ..errors import MienError
from ..files import DEFAULT_AVATAR, read_text
from . import common
from .options import add_avatar, add_profile

if TYPE_CHECKING:
    from ..agents.chat import Brain

_OF_AN_ENDPOINT = ("model", "persona", "key_variable", "timeout")
_OF_THE_TERMINAL = ("speak", "listen", "watch", "output")
_OF_THE_PAGE = ("port", "no_browser")


def add_chat(chat: ArgumentParser) -> None:
    chat.description = "Talk with a character, in the terminal or on a page."
    chat.set_defaults(act=run)
    chat.add_argument("--language", type=str.lower, choices=("en", "es"), default="en", help="(default: en)")
    chat.add_argument("--voice", help="a name from `mien voices` (default: the language's)")
    add_profile(chat)
    add_avatar(chat)
    chat.add_argument("--seed", type=int, default=0, help="for its choice among replies (default: 0)")

    brain = chat.add_argument_group("the brain (default: Mien's own, which works offline)")
    kind = brain.add_mutually_exclusive_group()
    files = "AIML or EVA files, or a folder of them; or a .py file that sets `brain`"
    kind.add_argument("--brain", nargs="+", action="extend", metavar="PATH", help=files)
    kind.add_argument("--endpoint", metavar="URL", help="an OpenAI-compatible API, such as http://127.0.0.1:8080/v1")
    brain.add_argument("--model", help="the endpoint's name for it")
    brain.add_argument("--persona", metavar="FILE", help="a text that tells the model who it is")
    brain.add_argument("--key-variable", metavar="NAME", help="the one that holds the key (default: MIEN_CHAT_KEY)")
    brain.add_argument("--timeout", type=float, metavar="SECONDS", help="the longest silence (default: 60)")

    terminal = chat.add_argument_group("in the terminal")
    terminal.add_argument("--speak", action="store_true", help="play the replies aloud")
    terminal.add_argument("--listen", metavar="AUDIO", help="take what you say from a recording, or from `microphone`")
    terminal.add_argument("--watch", metavar="VIDEO", help="see your face in a video, or in `camera` or `camera:1`")
    saved = "save the character's side of it, as .html, .mp4, .wav and so on; repeat it for several"
    terminal.add_argument("-o", "--output", action="append", metavar="OUT", help=saved)

    page = chat.add_argument_group("on a page")
    page.add_argument("--page", action="store_true", help="open the studio's chat tab, to see the character")
    page.add_argument("--port", type=int, help="on 127.0.0.1 (default: any free one)")
    page.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: Namespace) -> None:
    if not options.endpoint:
        _refuse(options, _OF_AN_ENDPOINT, "needs --endpoint")
    if options.page:
        _refuse(options, _OF_THE_TERMINAL, "is for the terminal, and does not go with --page")
        _on_a_page(options)
    else:
        _refuse(options, _OF_THE_PAGE, "needs --page")
        _in_the_terminal(options)


def _refuse(options: Namespace, names: tuple[str, ...], why: str) -> None:
    for name in names:
        if (value := getattr(options, name)) is not None and value is not False:
            raise MienError(f"--{name.replace('_', '-')} {why}")


def _brain(options: Namespace) -> Brain | None:
    from ..agents.chat import EndpointBrain
    from ..agents.chat.choice import load_brain
    from ..agents.chat.endpoint import TIMEOUT
    from ..agents.chat.prompt import PERSONA

    if options.endpoint is None:
        return load_brain(options.brain) if options.brain else None
    if not options.model:
        raise MienError("--endpoint needs --model, the name of a model that it serves")
    persona = read_text(options.persona).strip() if options.persona else PERSONA
    timeout = TIMEOUT if options.timeout is None else options.timeout
    key = options.key_variable
    return EndpointBrain(options.endpoint, options.model, persona=persona, key_variable=key, timeout=timeout)


def _on_a_page(options: Namespace) -> None:
    from ..web import require_server

    require_server()
    from ..web.chats import ChatOptions
    from ..web.server import serve

    chat = ChatOptions(_brain(options), options.language, options.voice, options.seed)
    serve(options.port or 0, common.avatar_of(options), not options.no_browser, common.profile_of(options), chat)


def _in_the_terminal(options: Namespace) -> None:
    from ..agents.chat import Conversation
    from ..agents.chat.recorder import Recorder
    from ..agents.chat.senses import Sight, heard
    from ..agents.chat.terminal import Loudspeaker, Terminal, typed

    saved, avatar = options.output or [], common.avatar_of(options)
    inputs = [*(avatar.files if avatar else [DEFAULT_AVATAR]), options.rig_map, options.profile, options.persona]
    inputs += [options.listen, options.watch]
    for output in saved:
        common.protect(output, *inputs)
        outputs.check(output)
    recorder, is_live = (
        Recorder(keeps=bool(saved)),
        options.listen == "microphone" or (not options.listen and sys.stdin.isatty()),
    )
    conversation = Conversation(
        _brain(options),
        options.language,
        voice=options.voice if options.speak or saved else False,
        profile=common.profile_of(options),
        seed=options.seed,
        clock=time.monotonic if is_live and not saved else lambda: recorder.time,
    )
    sight = Sight(options.watch, avatar, recorder) if options.watch else None
    terminal = Terminal(conversation, recorder, Loudspeaker() if options.speak else None, sight)
    sources = [heard(options.listen, options.language)] if options.listen else []
    if not options.listen or (is_live and sys.stdin.isatty()):
        sources.append(typed())
    if is_live:
        print("Enter or Ctrl+C interrupts a reply, and Ctrl+D ends the chat. --page shows the face.", file=sys.stderr)
        terminal.answer_live(sources)
    else:
        terminal.answer_each(sources[0])
    if sight and saved:
        sight.catch_up()
    for output in saved:
        with common.tidy_when_terminated():
            outputs.save(recorder.performance(avatar, conversation.profile, options.seed), output)

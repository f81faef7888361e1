"""The command's Python. It reads an order from each line of its input, and answers with a line."""

import json
import os
import signal
import sys

import menus
import running


def set_alarm(seconds: int) -> None:
    """In processor time, so that a busy machine changes no mark. Windows has no such timer."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, lambda *_: signal.raise_signal(signal.SIGINT))
        signal.setitimer(signal.ITIMER_PROF, seconds)


def reply_to(order: str) -> str:
    """It is an order to run a program, or the prompt of one in another language."""
    fields = json.loads(order)
    if "prompt" not in fields:
        return running.run(order, set_alarm)
    answer = menus.answer(fields["prompt"], fields["choose"])
    return json.dumps(answer and answer._asdict())


def main() -> None:
    # What a program's own children read and print must not pass for an order or a reply.
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nothing, stream)
    own_id = os.getpid()
    print("ready", file=replies, flush=True)
    for order in orders:
        reply = reply_to(order.decode())
        if os.getpid() != own_id:
            os._exit(0)
        print(reply, file=replies, flush=True)


main()

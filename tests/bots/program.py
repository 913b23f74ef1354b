"""A program for `ProgramBot` that behaves as its first argument says, and logs to its second."""

import json
import os
import subprocess
import sys
import time

behavior, log = sys.argv[1], open(sys.argv[2], "a", buffering=1)  # noqa: PTH123, SIM115
print(json.dumps({"type": "pid", "pid": os.getpid()}), file=log)
print("warming up\x1b[2J", file=sys.stderr, flush=True)
if behavior == "deaf":
    time.sleep(600)
if behavior == "parent":
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    print(json.dumps({"type": "pid", "pid": child.pid}), file=log)
for line in sys.stdin:
    log.write(line)
    message = json.loads(line)
    if message["type"] != "move":
        continue
    menu = message["menu"]
    answer = json.dumps(next(c["action"] for c in menu["choices"] if c["default"]))
    if behavior == "hang":
        time.sleep(600)
    elif behavior == "exit":
        sys.exit(3)
    elif behavior == "flood":
        while True:
            print("x" * 10_000, end="")
    elif behavior == "trader" and menu["trade"] and not menu["trade"]["counter"]:
        to = menu["trade"]["partners"][0]
        answer = json.dumps({"type": "OfferTrade", "to": to, "take": {"coins": 1}})
    elif behavior.startswith("say "):
        answer = behavior.removeprefix("say ")
    print(answer, flush=True)
if behavior == "linger":
    time.sleep(600)

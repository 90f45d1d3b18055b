"""Times one function of a peer script on the inputs that peer.ts wrote. Usage: peer.py SCRIPT FUNCTION FOLDER"""

import json
import runpy
import sys
import time
from pathlib import Path


def time_one_call(run):
    cpu_before, started = time.process_time(), time.perf_counter()
    result = run()
    return time.perf_counter() - started, time.process_time() - cpu_before, result


def time_best(run, once, repeats):
    seconds, cpu_seconds, result = time_one_call(run)
    if once:
        return seconds, cpu_seconds, result
    wall, cpu = [], []
    while len(wall) < repeats["fewest"] or (len(wall) < repeats["most"] and sum(wall) < repeats["budgetSeconds"]):
        seconds, cpu_seconds, result = time_one_call(run)
        wall.append(seconds)
        cpu.append(cpu_seconds)
    return min(wall), min(cpu), result


def serve(script, entry, folder, request):
    import numpy as np

    arrays = {name: np.fromfile(folder / f"{name}.in", dtype) for name, dtype in request["arrays"].items()}
    prepared = runpy.run_path(script)[entry](**arrays, **request["values"])
    run, to_outputs = prepared if isinstance(prepared, tuple) else (prepared, dict)
    seconds, cpu_seconds, result = time_best(run, request["once"], request["repeats"])

    outputs = to_outputs(result)
    for name, values in outputs.items():
        np.asarray(values, dtype=np.float64).tofile(folder / f"{name}.out")
    reply = {"timing": {"seconds": seconds, "cpuSeconds": cpu_seconds}, "names": list(outputs)}
    (folder / "reply.json").write_text(json.dumps(reply))


def main(script, entry, folder):
    request = json.loads((Path(folder) / "request.json").read_text())
    try:
        serve(script, entry, Path(folder), request)
    except ModuleNotFoundError as error:
        print(f"peer absent: {error}", file=sys.stderr)
        sys.exit(request["absentStatus"])


if __name__ == "__main__":
    main(*sys.argv[1:])

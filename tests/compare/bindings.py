#!/usr/bin/env python3
"""Check that Python and WebAssembly give the binary's answers to the cases of some suites.

    bindings.py BINARY SUITE.jsonl...

It needs the installed package, and the bindings that `npm run site` leaves in target/bindings.
A case's `file` is looked for in the folders above its suite. Cases that time out are counted apart.
"""

import collections
import contextlib
import json
import pathlib
import subprocess
import sys
import tempfile
import warnings

import scorebook

SECONDS = 300
SCHEMA = scorebook.schema()["$defs"]
NODE = pathlib.Path(__file__).with_name("answer-lines.js")


def request_of(case):
    """A command line as a verb and its request."""
    words, files = collections.deque(case["args"]), case.get("files", {})
    verb = words.popleft(), words.popleft()
    request = {"input": case.get("input", "")}
    if verb[0] == "judge":
        return "judge/explain", {**request, "problem": verb[1]}
    options = SCHEMA[".".join(verb) + ".request"]["properties"]
    while words:
        flag, _, value = words.popleft().removeprefix("--").partition("=")
        key = flag.replace("-", "_")
        kinds = str(options.get(key, {}).get("type"))
        value = True if "boolean" in kinds else value or words.popleft()
        if value in files:
            request[f"{key}_text"] = files[value]
        if key == "points":
            request[key] = json.loads(f"[{value}]")
        elif "array" in kinds:
            request.setdefault(key, []).append(value)
        elif key in options:
            request[key] = (
                int(value) if "integer" in kinds or "number" in kinds else value
            )
    return "/".join(verb), {"time_limit": SECONDS, "naming": "flags", **request}


@contextlib.contextmanager
def in_folder_of(case):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in case.get("files", {}).items():
            pathlib.Path(name).write_text(text, encoding="utf-8")
        yield


def by_binary(binary, case):
    with in_folder_of(case):
        is_judged = case["args"][0] == "judge"
        flags = (
            []
            if is_judged
            else ["--json"] + ["--threads=1"] * ("--threads" not in case["args"])
        )
        done = subprocess.run(
            [binary, *case["args"], *flags],
            input=case.get("input", ""),
            capture_output=True,
            encoding="utf-8",
            env={"LC_ALL": "C"},
            check=False,
        )
    if done.returncode in (2, 3):
        return "refused" if done.returncode == 2 else "undecided"
    return (
        done.stdout.split()
        if is_judged
        else list(map(json.loads, done.stdout.splitlines()))
    )


def by_python(case, verb, request):
    keywords = {key: value for key, value in request.items() if key != "input"}
    try:
        with in_folder_of(case):
            answers = getattr(scorebook, verb.replace("/", "_"))(
                request["input"].encode(), threads=1, **keywords
            )
    except scorebook.InputError:
        return "refused"
    return [
        dict(answer) for answer in (answers if isinstance(answers, list) else [answers])
    ]


def differences(answers, wanted):
    """The keys that differ."""
    if len(answers) != len(wanted) or not all(
        isinstance(one, dict) for one in [*answers, *wanted]
    ):
        return [] if answers == wanted else ["the whole answer"]
    return [
        key
        for a, b in zip(answers, wanted)
        for key in {*a, *b}
        if a.get(key) != b.get(key)
    ]


def cases(suites):
    for suite in map(pathlib.Path, suites):
        for case in map(json.loads, suite.read_text(encoding="utf-8").splitlines()):
            if "file" in case:
                [path] = [
                    folder / case["file"]
                    for folder in suite.resolve().parents
                    if (folder / case["file"]).exists()
                ][:1]
                case["input"] = path.read_text(encoding="utf-8")
            yield case


def main(binary, *suites):
    warnings.simplefilter("ignore")
    counts = collections.Counter()
    with subprocess.Popen(
        ["node", NODE], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as node:
        for case in cases(suites):
            verb, request = request_of(case)
            print(json.dumps([verb, request]), file=node.stdin, flush=True)
            wanted = by_binary(pathlib.Path(binary).resolve(), case)
            found = {
                "Python": by_python(case, verb, request),
                "WebAssembly": json.loads(node.stdout.readline()),
            }
            for name, answers in found.items():
                if verb == "judge/explain" and answers != "refused":
                    answers = [str(answer["output"]) for answer in answers]
                keys = [] if wanted == "undecided" else differences(answers, wanted)
                counts[
                    "undecided"
                    if wanted == "undecided"
                    else "different"
                    if keys
                    else "same"
                ] += 1
                if keys:
                    print(f"{name} differs on {case['name']}: {keys}", flush=True)
        node.stdin.close()
    print(dict(counts))
    return 1 if counts["different"] or not counts["same"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)

"""compare.py BUILD CASES: puts the cases of write_cases.cpp to each front end, which must answer as C++ did."""

import collections
import io
import json
import re
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import cffi
import numpy as np

import mazepath

ROOT = Path(__file__).parents[2]
BUILD = Path(sys.argv[1]).resolve()
LISTS_OF_PLACES = ("offsets", "avoid", "via")
PLAIN_RESULT = {"path": [], "waypoints": [], "letters": "", "leaps": [], "order": [], "snap_distance": 0}


def text_of(case, cells):
    width, height, _ = case["size"]
    comma = "" if isinstance(cells[0], str) else " " if case["world"] and cells is case["cells"] else ","
    rows = [
        comma.join("nan" if c is None else str(c) for c in cells[i : i + width]) for i in range(0, len(cells), width)
    ]
    return "\n\n".join("\n".join(rows[i : i + height]) for i in range(0, len(rows), height)) + "\n"


def header_of(case):
    """That of an ESRI grid, for a map with a place in the world."""
    if not case["world"]:
        return ""
    return "ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0\ndx {}\ndy {}\n".format(*case["size"][:2], *case["world"])


def with_own_axes(case):
    """Each place loses its floor on a flat map."""
    axes = 3 if case["has_floors"] else 2

    def cut(places):
        return [place[:axes] for place in places]

    for holder, keys in [
        (case, ("starts", "goals")),
        (case["rules"], ("offsets",)),
        (case["options"], ("avoid", "via")),
    ]:
        holder.update({key: cut(holder[key]) for key in keys if key in holder})
    case["links"] = [[*cut(link[:2]), link[2]] for link in case["links"]]
    if isinstance(case["answer"], dict):
        case["answer"].update({key: cut(case["answer"][key]) for key in ("path", "waypoints")})
    if "cell_size" in case["rules"]:
        del case["rules"]["cell_size"][axes:]
    return case | {"axes": axes, "text": header_of(case) + text_of(case, case["cells"])}


def finite(costs):
    return [cost if cost is not None and np.isfinite(cost) else None for cost in np.ravel(costs).tolist()]


def result_of(values):
    kept = {key: values.get(key) or empty for key, empty in PLAIN_RESULT.items()}
    cost, length = finite([values["cost"], values["length"]])
    return kept | {"status": values["status"], "cost": cost, "length": length, "exact": values["exact"]}


def flags_of(options):
    for name, value in options.items():
        flag = "--" + {"break_walls": "break", "offsets": "offset"}.get(name, name).replace("_", "-")
        for item in value if name in (*LISTS_OF_PLACES, "start", "goal") else [value]:
            if item is not False:
                yield flag if item is True else f"{flag}={','.join(map(str, item)) if isinstance(item, list) else item}"


def ask_command(case):
    def table(header, rows):
        return "\n".join(",".join(map(str, row)) for row in [header, *rows]) + "\n"

    def run(*words):
        return subprocess.run([BUILD / "release/mazepath", *words], cwd=folder, capture_output=True, text=True)

    def typed(places, name=""):
        if not case["world"]:
            return places
        width, height = case["world"]
        # A position is the centre of the agent's square.
        half = 0.5 if name == "avoid" else np.ceil(case["rules"].get("unit", 1e-9) / min(width, height)) / 2
        return [[float((x + half) * width), float((case["size"][1] - y - half) * height)] for x, y in places]

    axes = "xyz"[: case["axes"]]
    options = {key: typed(value, key) if key in LISTS_OF_PLACES else value for key, value in case["options"].items()}
    shared = case["read"] | case["rules"] | {"tiles": False}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "map").write_text(case["text"])
        Path(folder, "points").write_text(table(axes, typed(case["starts"])))
        if case["links"]:
            header = [end + axis for end in "sg" for axis in axes] + ["cost"]
            links = [[*typed([a])[0], *typed([b])[0], cost] for a, b, cost in case["links"]]
            Path(folder, "links").write_text(table(header, links))
            shared["links"] = "links"
        if case["heights"]:
            Path(folder, "heights").write_text(text_of(case, case["heights"]))
            shared["heights"] = "heights"
        if case["index"]:
            if run("index", "map", "-o", "index", *flags_of(shared)).returncode == 2:
                return "refused"
            shared["index"] = "index"
        ends = {"start": typed(case["starts"]), "goal": typed(case["goals"]) + case["named_goals"]}
        words = {"path": ["solve", "map"], "field": ["field", "map"], "table": ["table", "map", "points"]}[case["ask"]]
        done = run(*words, "--json", *flags_of(shared | options | ({} if case["ask"] == "table" else ends)))
    if done.returncode == 2:
        return "refused"
    answer = json.loads(done.stdout)
    return result_of(answer) if case["ask"] == "path" else finite(answer["cost"])


def ask_python(case):
    def turned(places):
        return [tuple(place[::-1]) for place in places]

    shape = case["size"][: case["axes"]][::-1]
    rules, options = (
        {key: turned(value) if key in LISTS_OF_PLACES else value for key, value in case[part].items()}
        for part in ("rules", "options")
    )
    if "cell_size" in rules:
        rules["cell_size"] = tuple(rules["cell_size"][::-1])
    if rules.get("moves", "").isdigit():
        rules["moves"] = int(rules["moves"])
    features = case["read"] | {"links": [(*turned(link[:2]), link[2]) for link in case["links"]]}
    if case["heights"]:
        features["heights"] = np.reshape(case["heights"], shape)
    if isinstance(case["cells"][0], str):
        maze = case["text"].splitlines()
    else:
        maze = np.reshape([np.nan if cell is None else cell for cell in case["cells"]], shape)
    starts, goals = turned(case["starts"]) or None, turned(case["goals"]) + case["named_goals"] or None
    try:
        # Only a file gives a map its place in the world.
        file = io.BytesIO(case["text"].encode())
        grid = mazepath.read_map(file, **features) if case["world"] else mazepath.Grid(maze, **features)
        solver = (mazepath.Index if case["index"] else mazepath.Solver)(grid, **rules)
        if case["ask"] == "table":
            return finite(solver.distances(starts, goals, **options))
        if case["ask"] == "field":
            return finite(solver.field(starts, goal=goals, **options).costs)
        result = solver.find_path(starts, goals, **options)
    except (ValueError, UserWarning):
        return "refused"
    values = {key: getattr(result, key) for key in ("status", "cost", "length", "exact", *PLAIN_RESULT)}
    places = {key: values[key][:, ::-1].tolist() for key in ("path", "waypoints") if values[key] is not None}
    return result_of(values | places)


ffi = cffi.FFI()
ffi.cdef(
    re.sub(r"#ifdef __cplusplus.*?#endif|^#.*?$", "", (ROOT / "include/mazepath.h").read_text(), flags=re.S | re.M)
)
library = ffi.dlopen(str(BUILD / "release/c/libmazepath-c.so"))


class RefusedError(Exception):
    pass


class Call:
    """Calls of the C interface, whose arguments and answers last as long as this does."""

    def __init__(self):
        self.kept = []

    def new(self, kind, value=None):
        self.kept.append(ffi.new(kind, value))
        return self.kept[-1]

    def options(self, kind, values):
        struct = self.new(f"mazepath_{kind}*")
        getattr(library, f"mazepath_default_{kind}")(struct, ffi.sizeof(struct[0]))
        for name, value in values.items():
            if name in (*LISTS_OF_PLACES, "starts", "goals"):
                value = [self.new("mazepath_place[]", value), len(value)]
            field = "unit_size" if name == "unit" else name
            setattr(struct, field, self.new("char[]", value.encode()) if isinstance(value, str) else value)
        return struct

    def do(self, name, *arguments):
        if getattr(library, f"mazepath_{name}")(*arguments) != library.MAZEPATH_OK:
            raise RefusedError

    def get(self, kind, name, *arguments):
        answer = ffi.new(f"mazepath_{kind}**")
        self.do(name, *arguments, answer)
        self.kept.append(ffi.gc(answer[0], getattr(library, f"mazepath_free_{kind}")))
        return self.kept[-1]


def ask_c(case):
    call, text = Call(), case["text"].encode()
    ends = {"starts": case["starts"], "goals": case["goals"], "named_goals": ",".join(case["named_goals"])}
    query = call.options("query", case["options"] | ends)
    try:
        grid = call.get("map", "parse_map", text, len(text), call.options("read_options", case["read"]))
        for *ends, cost in case["links"]:
            call.do("add_link", grid, *(call.new("mazepath_place*", end)[0] for end in ends), cost)
        if case["heights"]:
            call.do("set_heights", grid, case["heights"], len(case["heights"]))
        solver = call.get("solver", "new_solver", grid, call.options("rules", case["rules"]))
        if case["index"]:
            call.do("use_index", solver, call.get("index", "build_index", solver, 0))
        if case["ask"] == "table":
            costs = ffi.new("double[]", len(case["starts"]) ** 2)
            call.do("distances", solver, query, costs)
            return finite(list(costs))
        if case["ask"] == "field":
            field = call.get("field", "find_field", solver, query)
            return finite(ffi.unpack(field.costs, field.count))
        result = call.get("result", "find_path", solver, query)
    except RefusedError:
        return "refused"

    def items(name):
        return [getattr(result, name).items[i] for i in range(getattr(result, name).count)]

    return result_of(
        {name: [[p.x, p.y, p.z][: case["axes"]] for p in items(name)] for name in ("path", "waypoints")}
        | {name: items(name) for name in ("leaps", "order")}
        | {"status": ("found", "nearest", "no_path", "limit")[result.status]}
        | {name: getattr(result, name) for name in ("cost", "length", "exact", "snap_distance")}
        | {"letters": ffi.string(result.letters).decode()}
    )


def ask_javascript(cases):
    words = ["node", ROOT / "web/test/answer_cases.js", BUILD / "web/package/index.js"]
    answers = json.loads(
        subprocess.run(words, input=json.dumps(cases).encode(), stdout=subprocess.PIPE, check=True).stdout
    )
    return [result_of(answer) if isinstance(answer, dict) else answer for answer in answers]


def main():
    warnings.filterwarnings("ignore", ".* has no effect|every cell is a wall")
    # Python skips the unusable ends of a field with a warning, where the others refuse them.
    warnings.filterwarnings("error", ".* are on a wall or on no data")
    cases = [with_own_axes(json.loads(line)) for line in Path(sys.argv[2]).read_text().splitlines()]
    differences = 0
    for number, (case, javascripts) in enumerate(zip(cases, ask_javascript(cases), strict=True)):
        answers = {
            "command": ask_command(case),
            "Python": ask_python(case),
            "C": ask_c(case),
            "JavaScript": javascripts,
        }
        if others := {name: answer for name, answer in answers.items() if answer != case["answer"]}:
            differences += 1
            print(f"case {number}: {json.dumps(case | {'cells': None})}\n    but {others}")
    kinds = collections.Counter("refused" if case["answer"] == "refused" else case["ask"] for case in cases)
    print(f"{len(cases)} cases, {dict(kinds)}: the front ends differ on {differences}.")
    return 1 if differences or kinds["refused"] > len(cases) / 2 else 0


sys.exit(main())

"""Every `expect` line of the movement cases holds in the output of `warren trace`."""

import ast
import csv
import pathlib
import subprocess
import sys
import unittest

WARREN = sys.argv.pop(1)
CASES = sorted(pathlib.Path(__file__).with_name("movement").glob("*.scn"))
OVER_TICKS = {"first", "count", "min", "max"}


def read_columns(case):
    output = subprocess.run([WARREN, "trace", case], capture_output=True, text=True, check=True)
    rows = list(csv.DictReader(output.stdout.splitlines()))
    columns = {name: [row[name] if name in ("state", "anim") else float(row[name]) for row in rows]
               for name in rows[0]}
    for name in ("x", "y", "xs", "ys"):
        values = columns[name]
        columns["d" + name] = [round(b - a, 9) for a, b in zip(values[:1] + values, values)]
    return columns


class ToPython(ast.NodeTransformer):
    """Makes a column's name mean its value at `now`, which E[T] and the functions bind."""

    def __init__(self, columns):
        self.columns = columns

    def parse(self, text):
        return ast.parse(text, mode="eval").body

    def visit_Name(self, node):
        return self.parse(f"columns[{node.id!r}][now]") if node.id in self.columns else node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        return self.parse(f"(lambda now: {ast.unparse(node.value)})(int({ast.unparse(node.slice)}))")

    def visit_Call(self, node):
        self.generic_visit(node)
        if node.func.id in OVER_TICKS:
            node.args[0] = self.parse(f"lambda now: {ast.unparse(node.args[0])}")
        return node


def vocabulary(columns):
    end = len(columns["tick"]) - 1

    def over_ticks(combine):
        return lambda value, start=1, stop=end: combine(
            [(tick, value(tick)) for tick in range(int(start), int(stop) + 1)])

    def rise(tick):
        heights = columns["y"][int(tick) - 1:]
        peak = heights[0]
        for height in heights:
            if height > peak and heights[0] - peak > 1:
                break
            peak = min(peak, height)
        return heights[0] - peak

    return {"columns": columns, "end": end, "rise": rise,
            "first": over_ticks(lambda pairs: [tick for tick, value in pairs if value][0]),
            "count": over_ticks(lambda pairs: sum(bool(value) for _, value in pairs)),
            "min": over_ticks(lambda pairs: min(value for _, value in pairs)),
            "max": over_ticks(lambda pairs: max(value for _, value in pairs))}


class Movement(unittest.TestCase):
    def check(self, case):
        columns = read_columns(case)
        names = vocabulary(columns)

        def evaluate(text):
            tree = ToPython(columns).visit(ast.parse(text.strip(), mode="eval"))
            return eval(ast.unparse(tree), names)

        checked = 0
        for line in case.read_text().splitlines():
            word, _, rest = line.split("#")[0].partition(" ")
            left, _, right = rest.rpartition(" = ")
            if word == "let":
                names[left.strip()] = evaluate(right)
            elif word == "expect":
                wanted, _, tolerance = right.partition("+-")
                self.assertAlmostEqual(evaluate(left), ast.literal_eval(wanted.strip()), msg=line,
                                       delta=float(tolerance or 0) + 1e-9)
                checked += 1
        self.assertGreater(checked, 0)

    def test_cases(self):
        self.assertGreaterEqual(len(CASES), 150)
        for case in CASES:
            with self.subTest(case.name):
                self.check(case)


unittest.main()

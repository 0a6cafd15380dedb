"""Makes a random program from a seed, within what both interpreters define."""

import random

INTEGERS = ["int8", "int16", "int", "int64", "uint8", "uint16", "uint", "uint64"]
REALS = ["float", "double"]
NUMBERS = INTEGERS + REALS
WHOLE_LITERALS = (
    "0 1 2 3 7 31 100 255 256 40000 2147483647 4000000000 0xF0 0xFFFFFFFF RED BLUE".split()
)
REAL_LITERALS = "0.5 1.25f 0.1 0.1f 3.0 1e3 2.5e9f".split()

# `show` is overloaded, so it prints an expression's type as well as its value. `note` makes the
# order of evaluation visible. NaN's sign differs between processors.
PREAMBLE = "\n".join(
    [f'void show({t} x) {{ print("{t} " + x); }}' for t in INTEGERS + ["bool"]]
    + [
        f'void show({t} x) {{ print("{t} " + (x == x ? formatFloat(x, "e", 0, 16) : "nan")); }}'
        for t in REALS
    ]
    + [f"{t} g_{t} = {i + 2}; array<{t}> a_{t} = {{1, 20, 100}};" for i, t in enumerate(NUMBERS)]
    + [f"{t} same_{t}({t} x) {{ return x; }}" for t in NUMBERS]
    + [
        "enum Colour { RED = 1, BLUE = -4 }",
        "uint trail; int note(int n) { trail = trail * 31 + n; return n; }",
        "int mix(int a, int b = note(77), int c = 5) { return note(a) * 3 - b + c; }",
        "void split(int n, int &out low, double &out high) { low = n & 15; high = n / 16; }",
        "class Base {",
        *[f"    {t} m_{t} = {i + 1};" for i, t in enumerate(NUMBERS)],
        "    string label = 'b'; array<int> items; int held;",
        "    int get_wrapped() { return note(held); } void set_wrapped(int v) { held = note(v); }",
        "    int act(int n) { return note(n) + m_int8; }",
        "    int opAdd(int n) { return note(n + 1); } int opSub_r(int n) { return note(n + 2); }",
        "}",
        "class Derived : Base { int act(int n) override { return Base::act(n) * 2; } }",
        "funcdef int Step(int);",
        "Base plain; Base@ handle = Derived(); Step@ step = note; string text = 'start';",
        "array<int> list = {5, 3}; dictionary table;",
    ]
)


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def place(self, kinds: list[str]) -> str:
        kind = self.pick(*kinds)
        index = self.pick("0", "2", "note(1)", "l_uint8 % 3")
        return self.pick(
            f"l_{kind}",
            f"l_{kind}",
            f"g_{kind}",
            f"a_{kind}[{index}]",
            f"plain.m_{kind}",
            f"handle.m_{kind}",
        )

    def variable(self, depth: int, kinds: list[str]) -> str:
        """Never a constant, which the compiler would refuse to divide by if it were zero."""
        kind = self.pick(*kinds)
        return f"same_{kind}({self.number(depth)})" if depth > 0 else self.place(kinds)

    def whole(self, depth: int) -> str:
        if depth <= 0:
            return self.pick(
                self.place(INTEGERS), self.place(INTEGERS), self.pick(*WHOLE_LITERALS), "colour"
            )
        a, b = self.whole(depth - 1), self.whole(self.random.randrange(depth))
        small = self.random.randrange(9)
        return self.random.choice(
            [
                lambda: f"({a} {self.pick('+', '-', '*')} {b})",
                lambda: f"({a} {self.pick('+', '-', '*')} {b})",
                lambda: f"({a} {self.pick('&', '|', '^')} {b})",
                lambda: f"({a} {self.pick('<<', '>>', '>>>')} ({b} & 31))",
                lambda: f"({a} {self.pick('/', '%')} {self.variable(depth - 1, INTEGERS)})",
                lambda: f"({self.place(['int8', 'int16', 'uint16'])} ** {small % 3 + 1})",
                lambda: f"({self.pick('-', '~')}{self.variable(depth - 1, INTEGERS)})",
                lambda: f"{self.pick(*INTEGERS)}({self.variable(depth - 1, NUMBERS)})",
                lambda: f"({self.condition(depth - 1)} ? int({a}) : int({b}))",
                lambda: self.pick(
                    f"note({a})", f"step({a})", f"handle.act({a})", "int(handle.wrapped)"
                ),
                lambda: self.pick(f"mix({a})", f"mix({a}, {b})", f"mix(c: {a}, a: {b})"),
                lambda: self.pick(f"(plain + note({a}))", f"(note({a}) - plain)"),
                lambda: self.pick(
                    "text.length()", f"text[{small}]", f"list[{small % 4}]", f"list.find({small})"
                ),
                lambda: self.pick(
                    f"text.findFirst('{small}')", f"int(table['k{small}'])", "parseInt(text)"
                ),
            ]
        )()

    def number(self, depth: int) -> str:
        if self.random.random() < 0.6:
            return self.whole(depth)
        if depth <= 0:
            return self.pick(self.place(REALS), self.pick(*REAL_LITERALS))
        a = self.number(depth - 1)
        return self.random.choice(
            [
                lambda: f"({a} {self.pick('+', '-', '*')} {self.number(depth - 1)})",
                lambda: f"({a} {self.pick('/', '%')} {self.variable(depth - 1, NUMBERS)})",
                lambda: f"{self.pick(*REALS, 'floor', 'ceil', 'abs', 'fraction')}({a})",
            ]
        )()

    def condition(self, depth: int) -> str:
        if depth > 0 and self.random.random() < 0.4:
            joined = self.pick("&&", "||", "^^", "==")
            return f"{self.pick('', '!')}({self.condition(depth - 1)} {joined} {self.condition(depth - 1)})"
        order = self.pick("<", "<=", ">", ">=", "==", "!=")
        if self.random.random() < 0.1:
            return f"(text {order} {self.string(0)})"
        return f"({self.variable(depth - 1, NUMBERS)} {order} {self.number(depth)})"

    def string(self, depth: int) -> str:
        return self.pick(
            "'12ab'",
            "handle.label",
            f"text.substr({self.random.randrange(5)}, {self.random.randrange(-1, 9)})",
            f"('-' + {self.whole(depth)})",
            f"formatInt({self.whole(depth)}, '{self.pick('', 'l', '0', '+', 'H', '0 ')}', 6)",
        )

    def simple(self) -> str:
        small = self.random.randrange(4)
        return self.random.choice(
            [
                lambda: f"show({self.number(3)});",
                lambda: f"show({self.number(2)});",
                lambda: f"show({self.condition(2)});",
                lambda: f"{self.place(NUMBERS)} = {self.variable(2, NUMBERS)};",
                lambda: f"{self.place(NUMBERS)} {self.pick('+=', '-=', '*=')} {self.number(1)};",
                lambda: f"{self.place(INTEGERS)} {self.pick('&=', '|=', '^=')} {self.whole(1)};",
                lambda: f"show({self.place(NUMBERS)}{self.pick('++', '--')});",
                lambda: f"show({self.pick('++', '--')}{self.place(NUMBERS)});",
                lambda: (
                    f"split({self.whole(1)}, {self.place(NUMBERS)}, {self.pick('l_float', 'g_double')});"
                ),
                lambda: f"plain.wrapped {self.pick('=', '+=')} {self.whole(1)};",
                lambda: f"text {self.pick('=', '+=')} {self.string(1)}; print(text.substr(0, 80));",
                lambda: self.pick(
                    f"text.insert({small}, 'xy');",
                    f"text.erase({small}, 2);",
                    f"text[{small}] = 65;",
                ),
                lambda: self.pick(
                    f"list.insertLast({self.whole(1)});", f"list.insertAt({small}, 4);"
                ),
                lambda: self.pick(
                    f"list.removeAt({small});", "list.reverse();", "list.sortDesc();"
                ),
                lambda: self.pick(
                    "plain = handle;",
                    "@handle = Derived();",
                    "handle.items = list;",
                    "list = plain.items;",
                ),
                lambda: self.pick(
                    "@step = Step(handle.act);", "@step = function(n) { return n ^ 9; };"
                ),
                lambda: self.pick(
                    f"table['k{small}'] = same_int16({self.whole(1)});",
                    f"table.delete('k{small}');",
                ),
            ]
        )()

    def statement(self, depth: int, in_loop: bool) -> str:
        if depth == 0 or self.random.random() < 0.6:
            return f"try {{ {self.simple()} }} catch {{ print('caught'); }}"
        body = self.block(depth - 1, in_loop)
        counter = f"i{depth}"
        return self.random.choice(
            [
                lambda: f"if ({self.condition(1)}) {body} else {self.block(depth - 1, in_loop)}",
                lambda: (
                    f"for (int {counter} = 0; {counter} < 3; {counter}++) {self.block(depth - 1, True)}"
                ),
                lambda: (
                    f"{{ int {counter} = 0; do {self.block(depth - 1, True)} while (++{counter} < 2); }}"
                ),
                lambda: self.switch(body),
                lambda: (
                    f"if ({self.condition(0)}) {self.pick('break', 'continue')};"
                    if in_loop
                    else body
                ),
            ]
        )()

    def switch(self, body: str) -> str:
        values = self.random.sample([-2, -1, 0, 1, 2, 3, 5, 1000], self.random.randrange(1, 7))
        cases = " ".join(f"case {v}: note({v}); {self.pick('', 'break;')}" for v in values)
        return f"switch ({self.place(['int8', 'int', 'uint8'])} % 6) {{ {cases} default: {body} }}"

    def block(self, depth: int, in_loop: bool) -> str:
        count = self.random.randrange(1, 4)
        return "{\n" + "\n".join(self.statement(depth, in_loop) for _ in range(count)) + "\n}"

    def program(self) -> str:
        lines = [PREAMBLE, "void main() {", "Colour colour = BLUE;"]
        lines += [f"{t} l_{t} = {self.random.randrange(-100, 100)};" for t in NUMBERS]
        for _ in range(40):
            lines.append(
                f"try {{ {self.statement(3, False)} }} catch {{ print('left'); }} show(trail);"
            )
        lines += [f"show(l_{t}); show(g_{t}); show(a_{t}[1]); show(plain.m_{t});" for t in NUMBERS]
        return "\n".join([*lines, "}", ""])


def generate(seed: int) -> str:
    return Generator(seed).program()

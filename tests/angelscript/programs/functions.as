// Handles to functions, lambdas, overloads, arguments, namespaces, enums and globals.
funcdef int Binary(int, int);
funcdef void Action();
funcdef void Other(float);
typedef double Real;

int note(int n) { print("note " + n); return n; }
string early = "e" + late + count;
array<int> table = {note(1), LIMIT};
int count = note(2) + last;
string late = "l";
int last = note(3);
const int LIMIT = Outer::BASE * 2;
auto guessed = 1.5f + count;

namespace Outer {
    const int BASE = 4;
    enum Mode { OFF, ON = BASE, AUTO }
    int depth = 1;
    namespace Inner {
        int depth = 2;
        class Thing { int get() { return depth * 10 + Outer::depth + ::depth * 100; } }
    }
}
namespace Outer::Inner { int more() { return depth + AUTO; } }
int depth = 3;
enum Light { RED = -1, GREEN, AMBER = GREEN + 5, }
enum Paint { GREEN = 70, BLUE }

int add(int a, int b) { return a + b; }
float add(float a, float b) { return a - b; }
int fold(const array<int> &in items, Binary@ f) {
    int total = 0;
    for (uint i = 0; i < items.length(); i++) total = f(total, items[i]);
    return total;
}
void run(Action@ f) { f(); }
void run(Other@ f) { f(2); }
Binary@ choose(bool plus) { if (plus) return add; return function(a, b) { return a * 10 + b; }; }
void options(int a = note(10), string b = "b", bool c = depth > 2) { print(a + b + c); }
void swap(int a, int b, int &out x, int &out y) { x = b; y = a; }
void find(Counter@ &out counter) { @counter = Counter(); counter.n = 40; }
void paint(Paint p) { print("paint " + p); }
int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

class Counter {
    funcdef int Reader();
    int n;
    Action@ after;
    int step(int a, int b) { return n += a + b; }
    int read() { return n; }
    void finish() { if (after !is null) after(); }
}

void main() {
    print(early + " " + table[1] + " " + guessed);
    Outer::Inner::Thing thing;
    print(thing.get() + " " + Outer::Inner::more() + " " + Outer::Mode::ON + AMBER + BLUE);
    paint(GREEN);
    Light light = GREEN;
    switch (light) { case RED: print("red"); case Light::GREEN: print("green"); default: print("on"); }

    Counter counter;
    print(fold({1, 2, 3}, add) + " " + fold({1, 2, 3}, choose(false)) + " " + choose(true)(4, 5));
    print(fold({1, 2}, Binary(counter.step)) + " " + counter.n);
    Counter::Reader@ reader = Counter::Reader(counter.read);
    counter.finish();
    @counter.after = function() { print("after"); };
    counter.finish();
    run(function(float x) { print("float " + x); });
    array<Binary@> all = {add, null};
    print(reader() + " " + (all[0] is choose(true)) + (all[1] is null) + all[0](1, 1));

    options();
    options(c: false, b: "z");
    options(note(1), "" + note(2));
    int x, y;
    swap(1, 2, x, y);
    swap(x, y, void, table[note(0)]);
    Counter@ found;
    find(found);
    Real real = factorial(10);
    print(x + " " + y + " " + table[0] + " " + found.n + " " + real);

    for (int i = 0, j = 5; i < j; i++, j--) {
        try { if (i == 1) continue; print("" + 6 / i); } catch { print("caught"); }
    }
    all[1](1, 2);
}

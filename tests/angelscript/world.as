// A world that goes on changing, with something of every kind in its heap.
funcdef int Step(int);
interface Body { int act(int tick); }

class Spark : Body {
    int life;
    float heat = 1.5f;
    Spark@ twin;
    Spark(int life) { this.life = life; }
    int act(int tick) { heat *= 1.01f; return --life; }
}

class Bee : Body, Behaver {
    string name = "bee";
    array<int16> path;
    Grid map;
    Colour tint(1, 2);
    Step@ plan = function(n) { return n + 1; };
    int act(int tick) { path.insertLast(plan(tick)); name += "z"; return 30 - path.length(); }
    int twice(int n) { return 2 * n + path.length(); }
    void onBehave(Thing@ thing) { thing.var[0] += name.length(); map[thing.id, 1]++; }
    ~Bee() { gone++; }
}

array<Body@> bodies;
array<array<string>> rows = {{"a", "b"}, {}};
dictionary notes = {{"start", 1}, {"text", "literal"}, {"rows", rows}};
Step@ favourite;
int tick, gone;
uint seed = 1;

uint random() { return (seed = seed * 1103515245 + 12345) >> 16; }
int halve(int n) { return n / 2; }

void main() {
    tick++;
    Spark@ first = Spark(random() % 20 + 1);
    @first.twin = Spark(3);
    @first.twin.twin = first;
    bodies.insertLast(first);
    if (tick % 7 == 1) {
        Bee bee;
        bodies.insertLast(bee);
        things[tick % 4].behaviour = bee;
        @favourite = tick % 2 == 0 ? Step(bee.twice) : Step(halve);
        @notes["bee" + tick % 3] = bee;
    }
    for (int i = bodies.length() - 1; i >= 0; i--) {
        if (bodies[i].act(tick) <= 0) bodies.removeAt(i);
    }
    for (int i = 0; i < 4; i++) things[i].behave();
    notes["key" + random() % 9] = sin(tick);
    rows[tick % 2].insertLast("" + favourite(tick));
    rows[tick % 2].sort(function(a, b) { return a < b; });
    if (rows[0].length() > 6) rows[0].removeRange(1, 4);
    dictionary copy = notes;
    print(tick + " " + gone + " " + bodies.length() + " " + join(rows[0], ",") + " " +
          join(copy.getKeys(), "") + string(copy["text"]) + things[1].var[0]);
}

// Inheritance, interfaces, mixins, the order of construction, and copying.
int note(string what) { print(what); return what.length(); }

interface Named { string name() const; int size { get const; set; } }
interface Loud : Named { void shout(); }
class Part { Part() { note("part"); } }

mixin class Counting : Named {
    int count = 3;
    int get_size() const { return count; }
    void set_size(int value) { count = value; }
    string name() const { return "mixin"; }
}

abstract class Animal : Counting {
    int legs = note("legs");
    Part heart;
    protected string sound = "?";
    Animal() { note("animal " + kind()); }
    Animal(const string &in noise) { sound = noise; }
    string kind() { return "any"; }
}

final class Dog : Animal, Loud {
    int tail = note("tail");
    Part nose;
    Dog() { note("dog"); }
    Dog(int volume) { note("before"); super("woof" + volume); note("after " + tail); }
    string kind() override { return "dog " + tail + " " + Animal::kind(); }
    string name() const { return "dog"; }
    void shout() { print(sound); }
}

class Tracked {
    int n;
    Tracked() { note("default"); }
    Tracked(int value) { n = value; note("from int"); }
    Tracked(const Tracked &in other) { n = other.n; note("copy"); }
    Tracked &opAssign(const Tracked &in other) { n = other.n; note("assign"); return this; }
}
Tracked make() { Tracked t; t.n = 4; return t; }
void byValue(Tracked t) { t.n++; }
void byIn(const Tracked &in t) { print("in " + t.n); }
void byReference(Tracked &t) { t.n += 10; }
void byOut(Tracked &out t) { t.n = 7; }

class Box { array<int> items; string label; Box@ next; Part part; }

void main() {
    Dog a;
    Loud@ loud = Dog(2);
    loud.shout();
    loud.size += 4;
    Named@ named = loud;
    Animal@ animal = cast<Animal>(named);
    print(named.name() + named.size + animal.kind() + (cast<Dog>(animal) is loud) + (animal is a));
    print("" + (cast<Box>(named) is null) + (@animal == @named) + (animal !is null));

    Tracked t;
    Tracked u = t;
    Tracked v = Tracked(5);
    Tracked w = make();
    byValue(t); byIn(t); byIn(9); byReference(t);
    print("" + t.n);
    byOut(u);
    Tracked@ h = t;
    h = w;
    print(t.n + " " + u.n + " " + v.n);
    array<Tracked> many(1);
    many.insertLast(v);
    dictionary d;
    d.set("t", t);

    Box x, y;
    x.items = {1, 2};
    x.label = "x";
    @x.next = x;
    y = x;
    x.items[0] = 9;
    x.label += "!";
    print(y.items[0] + y.label + (y.next is x));
    @x.next = null;
    print("" + x.next.label);
}

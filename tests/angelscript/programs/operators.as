// Overloaded operators, conversions, accessors and references.
class Vec {
    float x, y;
    Vec() {}
    Vec(float a, float b) { x = a; y = b; }
    Vec opAdd(const Vec &in o) const { return Vec(x + o.x, y + o.y); }
    Vec opMul(float k) const { return Vec(x * k, y * k); }
    Vec opMul_r(float k) const { return Vec(x * k + 100, y * k); }
    Vec opNeg() const { return Vec(-x, -y); }
    Vec &opAddAssign(const Vec &in o) { x += o.x; y += o.y; return this; }
    Vec@ opPreInc() { x++; return this; }
    Vec opPostDec() { Vec old = this; x--; return old; }
    int opCmp(const Vec &in o) const { return int(x - o.x); }
    int opShl(int n) const { return int(x) << n; }
    float &opIndex(int i) { if (i == 0) return x; return y; }
    float opCall(float k, float add = 1) const { return x * k + add; }
    string opImplConv() const { return "(" + x + "," + y + ")"; }
    int opConv() const { return int(y); }
}

class Celsius {
    double degrees;
    Celsius() {}
    Celsius(double d) { degrees = d; }
    double opImplConv() const { return degrees; }
    bool opEquals(int other) const { return degrees == other; }
}
void warm(Celsius c) { print("warm " + c.degrees); }

void share(Celsius@ c) { print("shared " + c.degrees); }

class Wrapper {
    Vec inner;
    private array<int8> cells = {1, 2, 3};
    Vec@ opImplCast() { return inner; }
    int get_opIndex(string key) const { return key.length(); }
    void set_opIndex(string key, int value) { print(key + "=" + value); }
    int get_cell(int i) { return cells[i]; }
    void set_cell(int i, int value) { cells[i] = value; }
    int8 &first() { return cells[0]; }
    Vec@ get_handle() { return inner; }
    void set_handle(Vec@ other) { print("set handle"); }
    string title { get { return "t" + cells[0]; } set { print("title " + value); } }
}

int stored = 1;
int level { get { return stored * 2; } set { stored = value; } }
int &global() { return stored; }
Vec at(string name, float x) { print(name); return Vec(x, 0); }

void main() {
    Vec a(1, 2), b(3, 4);
    print(a + b * 2);
    print(2 * -a);
    (a += b) += b;
    print(++a);
    print(a--);
    a[1] *= 3;
    print(string(a) + int(a) + " " + (a << 2) + " " + a(2) + " " + a(add: 5, k: 0));
    print("" + (a < b) + (a >= b) + (a == b) + (a != Vec(7, 0)));
    print(at("left", 1) + at("right", 2));

    Celsius c = 21.5;
    warm(3);
    double sum = c + 1;
    print(sum + " " + (c == 21) + (21 != c) + " " + int(c));

    Wrapper w;
    Vec@ inner = w;
    w.handle = b;
    @w.handle = a;
    w.handle.x = 6;
    share(inner.y);
    w["key"] = w["abcde"];
    w.cell[1] = 200;
    w.first() -= 3;
    w.title = "x";
    w.title += "y";
    print(inner.x + " " + w.cell[1] + " " + w.first());

    level += 3;
    global()++;
    int p = 1, q = 2;
    (p > q ? p : q) = 9;
    print(level + " " + p + q);
}

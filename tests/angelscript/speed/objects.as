// A thousand enemies behind an interface, which throw short-lived sparks.
class Vec {
    float x, y;
    Vec() {}
    Vec(float a, float b) { x = a; y = b; }
    Vec opAdd(const Vec &in o) const { return Vec(x + o.x, y + o.y); }
}
interface Body { bool act(int tick); }
array<Body@> bodies;

class Spark : Body {
    Vec at, speed(1, -2);
    int life = 12;
    bool act(int tick) { at = at + speed; return --life > 0; }
}

class Walker : Body {
    float x, y;
    int id, direction = 1;
    Walker(int n) { id = n; }
    bool act(int tick) {
        x += direction * 1.5f;
        y = sin(x / 50);
        if (abs(x) > 100) direction = -direction;
        if ((tick + id) % 50 == 0) bodies.insertLast(Spark());
        return true;
    }
}

void main() {
    for (int i = 0; i < 1000; i++) bodies.insertLast(Walker(i));
    for (int tick = 0; tick < 700; tick++) {
        for (int i = bodies.length() - 1; i >= 0; i--) {
            if (!bodies[i].act(tick)) bodies.removeAt(i);
        }
    }
    print("" + bodies.length());
}

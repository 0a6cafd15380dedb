// Literals, the string add-on, and mathematics.
void main() {
    string s = 'one,' "two,," /* joined */ 'three';
    print(s + """
  raw \n "text"
  """.substr(0, 15));
    string escapes = "\x41\t\\\'\"\u00e9\U0001F600\0";
    string codes;
    for (uint i = 0; i < escapes.length(); i++) codes += formatUInt(escapes[i], "H") + " ";
    print(codes + 0b101 + 0o17 + 0d19 + 0xff + " " + 1.e2 + .5 + 1e-2f);

    string t = s;
    t[0] = 79; t[1]++; t.insert(3, "!"); t.erase(5, 2); t += 1.5; t += false; t += -3;
    print(s + " " + t);
    t.resize(4); t = t + t; t.erase(6);
    print(t + t.length() + t.isEmpty() + (t < s) + (s <= s) + ("a" > "B") + (t != "x"));
    print(s.findFirst(",", 4) + " " + s.findLast(",") + " " + s.findLast("t", 8) + " " + s.findFirst("z"));
    print(s.findFirstOf("wt") + " " + s.findFirstNotOf("eno") + " " + s.findLastOf("no") + " " + s.findLastNotOf("e"));
    print(join(s.split(","), "+") + s.substr(9) + s.substr(40) + s.substr(4, 3) + "".split(",").length());
    string assigned = 12; assigned = 0.1f; print(assigned + 1234567.0 + 1e-5 + 100000.f + uint64(-1));

    print(formatInt(-42, "0", 6) + formatInt(42, "l+", 6) + formatInt(255, "h") + formatInt(7, " ") + formatUInt(9, "", 3));
    print(formatFloat(2.5) + formatFloat(3.14159, "", 8, 3) + formatFloat(-1234.5, "E", 0, 2) + formatFloat(1, "0+", 7, 1));
    uint used;
    print(parseInt("-120px", 10, used) + " " + used + " " + parseUInt("fF", 16) + " " + parseInt("x") + " " + parseFloat(" 2.5e1!"));

    for (float x = -3; x < 900; x = x * x + 0.25f) {
        print(sin(x) + " " + cos(x) + " " + tan(x) + " " + atan(x) + " " + atan2(x, -2) + " " + tanh(x));
        print(log(abs(x)) + " " + log10(abs(x)) + " " + pow(abs(x), 1.5f) + " " + sqrt(abs(x)) + " " + sinh(x / 20));
        print(asin(1 / x) + " " + acos(1 / x) + " " + cosh(1 / x) + " " + floor(x) + ceil(x) + fraction(x) + " " + x ** 2);
    }
    print("" + closeTo(1.0f, 1.000001f) + closeTo(1.0, 1.1) + closeTo(0.0f, 1e-6f) + fpToIEEE(1.0f) + " " + fpFromIEEE(uint(0x40400000)));
    print("" + s[s.length()]);
}

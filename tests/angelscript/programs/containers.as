// The array and dictionary add-ons.
class Card {
    int rank; string name;
    Card() {}
    Card(int r, string n) { rank = r; name = n; }
    int opCmp(const Card &in o) const { return rank - o.rank; }
}
funcdef int Getter();
int seven() { return 7; }

void show(const array<int> &in a) { string s = "["; for (uint i = 0; i < a.length(); i++) s += a[i] + " "; print(s + "]"); }
void names(array<Card@> a) { string s; for (uint i = 0; i < a.length(); i++) s += a[i] is null ? "-" : a[i].name; print(s); }

void main() {
    int[] a = {5, 1, 4, 1, 3};
    array<int> b(3, 8), c = a;
    a.insertAt(1, b); a.insertAt(2, a); show(a);
    a.removeRange(3, 6); a.removeLast(); a.removeAt(0); show(a);
    a.sortAsc(1, 4); show(a);
    a.sort(function(x, y) { return x * 3 % 11 < y * 3 % 11; }); show(a);
    a.sortDesc(); a.resize(10); a.reverse(); show(a);
    print(a.find(8) + " " + a.find(9, 1) + " " + (a == c) + (c == array<int> = {5, 1, 4, 1, 3}) + b.isEmpty());

    array<array<int>> grid(2, array<int>(2, 1));
    grid[1][0] = 6;
    array<array<int>> copy = grid;
    array<int>@ row = grid[1];
    row.insertLast(2);
    grid.insertAt(0, c);
    show(grid[2]); show(copy[1]); show(grid[0]);
    print("" + grid.find(c) + (copy == grid));

    array<Card> cards = {Card(3, "c"), Card(1, "a"), Card(3, "d"), Card(2, "b")};
    array<Card@> handles = {cards[0], null, cards[1], cards[2], cards[3]};
    names(handles);
    handles.sortAsc(); names(handles);
    handles.sortDesc(); names(handles);
    print(handles.find(Card(3, "?")) + " " + handles.findByRef(cards[2]) + " " + cards.find(Card(2, "")));
    array<string> words = {"pear", "Apple", "", "apple"};
    words.sortAsc();
    array<bool> flags(2); flags[1] = true;
    array<double> reals = {2.5, -1, 1e10}; reals.sortAsc();
    print(join(words, "|") + words.find("apple") + flags[0] + flags[1] + reals[0]);

    Card card(9, "nine");
    Getter@ getter = seven;
    dictionary d = {{"int", 3}, {"real", 2.5f}, {"text", "abc"}, {"yes", true}, {"copy", card},
                    {"handle", @card}, {"list", array<int> = {1, 2}}, {"inner", dictionary = {{"x", 1}}},
                    {"function", getter}};
    card.rank = 10;
    int whole = 0; float real = 0; string text; bool yes = false; Card got; Card@ same;
    print("" + d.get("real", whole) + d.get("int", real) + d.get("text", text) + d.get("yes", yes));
    print("" + d.get("copy", got) + d.get("handle", @same) + d.get("missing", @getter) + d.exists("list"));
    print(whole + " " + real + text + yes + got.rank + (same is card));
    print(int(d["real"]) + string(d["text"]) + int(d["yes"]) + bool(d["int"]) + string(d["int"]));
    print("" + cast<Getter>(d["function"])() + int(cast<dictionary>(d["inner"])["x"]) + (cast<Card>(d["text"]) is null));
    dictionary e = d;
    cast<array<int>>(d["list"]).insertLast(3);
    show(cast<array<int>>(d["list"])); show(array<int>(e["list"]));
    d["int"] = int(d["int"]) + 1;
    d["again"] = d["int"];
    @d["handle"] = null;
    d["touched"];
    print("" + d.delete("yes") + d.delete("yes") + d.getSize() + " " + int(d["again"]) + int(e["int"]));
    array<string> keys = d.getKeys();
    keys.sortAsc();
    print(join(keys, ","));
    d.deleteAll();
    print("" + d.isEmpty() + e.isEmpty());
    a[a.length()] = 1;
}

// Builds, searches, splits and changes text, and counts its words in a dictionary.
void main() {
    dictionary counts;
    int total = 0;
    for (int turn = 0; turn < 300; turn++) {
        string line;
        for (int i = 0; i < 200; i++) line += "word" + (i * turn % 500) + " ";
        for (uint i = 0; i < line.length(); i++) {
            if (line[i] == 119) line[i] = 87;
        }
        array<string>@ words = line.split(" ");
        for (uint i = 0; i < words.length(); i++) {
            counts[words[i]] = int(counts[words[i]]) + 1;
            total += line.findFirst(words[i]) + words[i].substr(2).length();
        }
    }
    print(counts.getSize() + " " + total);
}

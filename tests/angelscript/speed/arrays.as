// The game of life on a grid, and a list that grows and is sorted.
void main() {
    array<array<uint8>> cells(64, array<uint8>(64)), next = cells;
    for (int i = 0; i < 4096; i += 3) cells[i / 64][i * i % 64] = 1;
    for (int turn = 0; turn < 60; turn++) {
        for (int y = 1; y < 63; y++) {
            for (int x = 1; x < 63; x++) {
                int around = -cells[y][x];
                for (int k = 0; k < 9; k++) around += cells[y + k / 3 - 1][x + k % 3 - 1];
                next[y][x] = around == 3 || around + cells[y][x] == 3 ? 1 : 0;
            }
        }
        cells = next;
    }
    int total = 0;
    for (int turn = 0; turn < 500; turn++) {
        array<int> list;
        for (int i = 0; i < 500; i++) list.insertLast(i * 7919 % 1009);
        list.sortAsc();
        total += list[turn] + list.find(turn);
    }
    print(cells[30][30] + " " + total);
}

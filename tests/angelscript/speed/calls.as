// Recursion, and calls through a handle.
funcdef int Step(int);
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

void main() {
    Step@ step = function(n) { return n * 3 + 1; };
    int total = 0;
    for (int i = 0; i < 2000000; i++) total = step(total) & 0xFFFF;
    print(fibonacci(31) + " " + total);
}

// Counts primes, then iterates the Mandelbrot set.
void main() {
    int primes = 0;
    for (int n = 2; n < 200000; n++) {
        bool prime = true;
        for (int d = 2; d * d <= n && prime; d++) prime = n % d != 0;
        if (prime) primes++;
    }
    int inside = 0;
    for (float y = -1; y < 1; y += 0.008f) {
        for (float x = -2; x < 1; x += 0.008f) {
            float a = 0, b = 0;
            int i = 0;
            for (; i < 100 && a * a + b * b < 4; i++) {
                float t = a * a - b * b + x;
                b = 2 * a * b + y;
                a = t;
            }
            if (i == 100) inside++;
        }
    }
    print(primes + " " + inside);
}

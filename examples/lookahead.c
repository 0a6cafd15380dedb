/* A small bot on libwarren. It tries a few moves from a snapshot, plays the one that gets furthest
 * to the right unhurt, and draws where it ends up.
 *
 *     cc lookahead.c $(pkg-config --cflags --libs warren) -o lookahead
 *     ./lookahead jj2 end.ppm
 */
#include <warren/warren.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TURNS = 30, MOVE_TICKS = 24, WIDTH = 640, HEIGHT = 480, PIXELS_PER_HEART = 1000 };

static const WarrenInput moves[] = {
    {.buttons = WARREN_BUTTON_RIGHT | WARREN_BUTTON_RUN},
    {.buttons = WARREN_BUTTON_RIGHT | WARREN_BUTTON_RUN | WARREN_BUTTON_JUMP},
    {.buttons = WARREN_BUTTON_RIGHT | WARREN_BUTTON_JUMP},
    {.buttons = WARREN_BUTTON_RIGHT | WARREN_BUTTON_FIRE},
};

/* Returns how good the result is. */
static int64_t hold(Warren *game, const WarrenInput *move)
{
    for (int tick = 0; tick < MOVE_TICKS; tick++) {
        warren_step(game, move);
    }
    WarrenObservation seen = warren_observe(game, 0);
    return seen.x + (int64_t)seen.health * PIXELS_PER_HEART;
}

static bool take_turn(Warren *game, WarrenError *error)
{
    size_t size = warren_snapshot(game, NULL, 0);
    void *snapshot = malloc(size);
    if (!snapshot) {
        *error = (WarrenError){"out of memory"};
        return false;
    }
    warren_snapshot(game, snapshot, size);
    const WarrenInput *best = moves;
    int64_t best_worth = INT64_MIN;
    bool restored = true;
    for (size_t i = 0; restored && i < sizeof moves / sizeof *moves; i++) {
        int64_t worth = hold(game, &moves[i]);
        if (worth > best_worth) {
            best = &moves[i];
            best_worth = worth;
        }
        restored = warren_restore(game, snapshot, size, error);
    }
    free(snapshot);
    hold(game, best);
    return restored;
}

static bool write_picture(Warren *game, const char *path, WarrenError *error)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    if (!warren_draw(game, 0, 1, pixels, WIDTH, HEIGHT, WIDTH, error)) {
        return false;
    }
    snprintf(error->message, sizeof error->message, "%s: cannot write", path);
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (size_t i = 0; i < sizeof pixels / sizeof *pixels; i++) {
        uint8_t rgb[] = {(uint8_t)(pixels[i] >> 16), (uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i]};
        fwrite(rgb, 1, sizeof rgb, file);
    }
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv)
{
    WarrenError error;
    Warren *game = warren_open(argc > 1 ? argv[1] : "jj2", NULL, &error);
    bool done = game != NULL;
    for (int turn = 0; done && turn < TURNS; turn++) {
        done = take_turn(game, &error);
    }
    done = done && (argc <= 2 || write_picture(game, argv[2], &error));
    if (done) {
        WarrenObservation seen = warren_observe(game, 0);
        printf("tick %" PRIu32 ": x %" PRId32 ", y %" PRId32 ", hash %016" PRIx64 "\n", seen.tick,
               seen.x, seen.y, warren_hash(game));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    warren_close(game);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "shell/presenting.h"

#include "base/text.h"
#include "games/jj2/game_over.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

enum { STEP_MS = 10, PATIENCE_STEPS = 2000 };

void pass_ms(int32_t milliseconds)
{
    for (; milliseconds > 0; milliseconds -= STEP_MS) {
        shell_advance(shell, STEP_MS * NS_PER_MS);
    }
}

void present_episode(const char *name)
{
    choose("Play");
    choose(name);
    pass_ms(500);
}

void start_playing(void)
{
    choose("Start");
    if (strcmp(title(), "Controls") == 0) {
        choose("Play");
    }
    assert_string_equal(title(), "");
}

void skip_to_the_end(void)
{
    for (int32_t step = 0; title()[0] == '\0'; step++) {
        REQUIRE(step < PATIENCE_STEPS, "the game does not end");
        shell->play.extra_buttons = step % 2 ? WARREN_BUTTON_JUMP : WARREN_BUTTON_CHEAT_SKIP_LEVEL;
        pass_ms(20 * STEP_MS);
    }
}

void lose_jazz_game(int32_t score)
{
    pass_ms(500);
    jj2_put_player_out(session()->current.state.data, score);
    pass_ms(PATIENCE_STEPS * STEP_MS);
}

uint64_t art_hash(ArtKind kind, int32_t first_option)
{
    const Artwork *art = presenter_art(shell, (ArtRequest){kind, .options = {{first_option}}});
    return art ? canvas_hash(&art->inks) : 0;
}

bool shows_level_card(void)
{
    Canvas canvas;
    REQUIRE(canvas_create(&canvas, WINDOW_WIDTH, WINDOW_HEIGHT), "out of memory");
    uint64_t blank = canvas_hash(&canvas);
    Ui ui = ui_on(&canvas, 1);
    level_card_draw(shell, &ui, false);
    bool is_drawn = canvas_hash(&canvas) != blank;
    canvas_free(&canvas);
    return is_drawn;
}

bool has_light(const Canvas *picture)
{
    int32_t lit = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            lit += (canvas_row(picture, y)[x] & 0xC0C0C0) != 0;
        }
    }
    return lit > picture->width * picture->height / 10;
}

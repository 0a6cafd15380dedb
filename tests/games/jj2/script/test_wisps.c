/* The built-in scripted level, played through. */
#include "games/jj2/game.h"
#include "games/jj2/script/fixture.h"
#include "games/jj2/sim/enemies/kinds.h"
#include "runtime/sync.h"

static Fixture *open_wisps(void)
{
    Fixture *fixture = fixture_open_level("Wisps", NULL);
    const char *problem = fixture->world.assets->scripts->modules[0].problem;
    REQUIRE(!problem, "%s", problem);
    fixture->session->source.warnings = &script_console;
    script_output();
    return fixture;
}

/* The nearest that is left, or NULL. */
static const Actor *next_wisp(const Fixture *fixture)
{
    const Actor *nearest = NULL;
    FOR_EACH_ACTOR (actor, fixture->state) {
        if (actor->preset == EVENT_BAT && (!nearest || actor->x < nearest->x)) {
            nearest = actor;
        }
    }
    return nearest;
}

/* Walks up to a wisp, and throws rings from the ground or from a jump. */
static uint32_t hunt(const Fixture *fixture)
{
    const Actor *wisp = next_wisp(fixture);
    uint32_t tick = fixture->state->tick;
    if (!wisp || wisp->home_x - fixture->player->x > FIX(170)) {
        return RIGHT;
    }
    uint32_t buttons = tick % 8 < 4 ? FIRE : 0;
    if (wisp->home_y < fixture->player->y - FIX(48) && tick % 70 < 50) {
        buttons |= JUMP;
    }
    return buttons;
}

TEST(catching_every_wisp_opens_the_arch)
{
    Fixture *fixture = open_wisps();
    while (fixture->state->tick < SECONDS(60) && !fixture->state->exit.taken) {
        fixture_hold(fixture, hunt(fixture), 1);
    }
    assert_true(fixture->state->exit.taken);
    assert_int_equal(fixture->player->inventory.score, 4 * 500);
    assert_string_equal(script_output(), "");
}

TEST(the_arch_stays_shut_while_wisps_are_loose)
{
    Fixture *fixture = open_wisps();
    fixture_hold(fixture, 0, SECONDS(6));
    fixture->player->x = FIX(52 * TILE);
    fixture_hold(fixture, RIGHT, SECONDS(1));
    assert_false(fixture->state->exit.taken);
    assert_true(media_state_of(&fixture->state->script.media)->players[0].text_ticks > 0);
}

TEST(a_ring_flies_out_and_comes_back)
{
    Fixture *fixture = open_wisps();
    fixture_hold(fixture, LEFT, 1);
    fixture_hold(fixture, 0, 30);
    fixture_hold(fixture, FIRE, 1);
    fixture_hold(fixture, 0, 48);
    const Actor *ring = fixture_find(fixture, KIND_SHOT + WEAPON_BLASTER);
    assert_non_null(ring);
    assert_true(fixture->player->x - ring->x > FIX(150));
    fixture_hold(fixture, 0, 45);
    assert_true(int_abs(fixture->player->x - ring->x) < FIX(60));
}

TEST(a_wisp_hurts_by_its_own_mask)
{
    Fixture *fixture = open_wisps();
    fixture_hold(fixture, 0, 10);
    fixture->player->x = next_wisp(fixture)->x;
    fixture->player->y = next_wisp(fixture)->y;
    fixture_hold(fixture, 0, 2);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS - 1);
}

TEST(the_level_stays_in_sync_alone_and_shared)
{
    SourceRequest request = {.game = &jj2_game, .level = "Wisps"};
    sync_check(&request, &(Search){0}, 1);
    sync_check(&request, &(Search){0}, 2);
}

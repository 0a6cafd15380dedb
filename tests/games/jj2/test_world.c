/* The map as play changes it, presets, and a pool that is full. */
#include "game_api/field_values.h"
#include "game_api/state_block.h"
#include "games/jj2/enemy_fixture.h"
#include "games/jj2/game.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/player/health.h"

#include <string.h>

enum { EVENT_OF_NO_KIND = 254 };

static bool set_event(Fixture *fixture, int32_t column, int32_t row, Event event)
{
    return jj2_set_event(&fixture->world.assets->map, &fixture->state->overlay, column, row, event);
}

static bool set_tile(Fixture *fixture, int32_t column, int32_t row, Jj2Tile tile)
{
    const Map *map = &fixture->world.assets->map;
    return jj2_set_tile(map, &fixture->state->overlay, map->stage->sprite_layer, column, row, tile);
}

static uint64_t state_hash(const Fixture *fixture)
{
    return fields_hash(&jj2_state_fields, fixture->state,
                       session_level(fixture->session)->state_size);
}

TEST(a_changed_tile_is_a_wall_until_it_is_changed_back)
{
    Fixture *fixture = fixture_open(FLAT);
    Jj2Tile wall = jj2_terrain_tile(&fixture->world.terrain, 0, 42);
    uint64_t untouched = state_hash(fixture);
    assert_true(set_tile(fixture, 63, 41, wall));
    assert_true(state_hash(fixture) != untouched);
    assert_true(set_tile(fixture, 63, 41, 0));
    assert_true(state_hash(fixture) == untouched);

    assert_true(set_tile(fixture, 63, 41, wall));
    fixture_hold(fixture, RIGHT, 100);
    assert_int_equal(tile_of(fixture->player->x), 62);
    assert_true(set_tile(fixture, 63, 41, 0));
    fixture_hold(fixture, RIGHT, 50);
    assert_true(tile_of(fixture->player->x) > 63);

    assert_false(set_tile(fixture, 256, 0, wall));
    assert_false(set_tile(fixture, 0, -1, wall));
    assert_false(set_tile(fixture, 0, 0, JJ2_TILE_ANIMATED));
}

TEST(changed_events_act_wake_and_outlast_a_death)
{
    Fixture *fixture = fixture_open(FLAT "event 62 41 72\nevent 70 41 117");
    assert_true(set_event(fixture, 62, 41, EVENT_GOLD_COIN));
    assert_true(set_event(fixture, 50, 41, EVENT_RED_SPRING));
    assert_true(set_event(fixture, 70, 41, EVENT_NONE));
    assert_true(set_event(fixture, 63, 41, EVENT_WARP));
    assert_true(set_event(fixture, 80, 41, EVENT_WARP_TARGET));
    fixture_hold(fixture, 0, 8);
    assert_int_equal(fixture_count(fixture, EVENT_RED_SPRING), 1);
    fixture_hold(fixture, RIGHT, 120);
    assert_int_equal(fixture->player->coins, 5);
    assert_true(tile_of(fixture->player->x) >= 80);

    jj2_kill_player(&fixture->world, fixture->player);
    fixture_hold(fixture, 0, DYING_TICKS + 10);
    assert_int_equal(fixture_count(fixture, EVENT_RED_SPRING), 1);
    assert_int_equal(fixture_count(fixture, EVENT_TURTLE), 0);
}

TEST(a_full_overlay_refuses_more_and_keeps_what_it_has)
{
    Fixture *fixture = fixture_open(FLAT);
    int32_t room = (int32_t)fixture->state->overlay.changes.capacity;
    for (int32_t i = room - 1; i >= 0; i--) {
        assert_true(set_event(fixture, i % 256, i / 256, EVENT_ECHO));
    }
    assert_false(set_event(fixture, 0, 40, EVENT_ECHO));
    assert_true(set_event(fixture, 3, 3, EVENT_RICOCHET));
    assert_int_equal(jj2_event_at(&fixture->world.terrain, 3, 3), EVENT_RICOCHET);
    assert_int_equal(jj2_event_at(&fixture->world.terrain, 4, 3), EVENT_ECHO);
    fixture_hold(fixture, 0, 50);
}

TEST(edited_rules_take_effect_and_every_figure_is_saved)
{
    Fixture *fixture = fixture_open(FLAT);
    jj2_edit_rules(&fixture->world)->walk.cap = FIX(1);
    fixture_hold(fixture, RIGHT, 50);
    assert_int_equal(fixture->player->xs, FIX(1));

    for (int set = 0; set < RULES_COUNT; set++) {
        Writer saved = {0};
        Rules loaded;
        Error error;
        fields_save(&jj2_rules_fields, jj2_rules[set], sizeof loaded, &saved);
        Reader in = reader_open(writer_bytes(&saved));
        REQUIRE_OK(fields_load(&jj2_rules_fields, &in, &loaded, sizeof loaded, &error), error);
        writer_free(&saved);
        assert_memory_equal(&loaded, jj2_rules[set], sizeof loaded);
    }
}

TEST(a_pickup_with_an_edited_preset_is_an_actor_and_pays_its_points)
{
    Fixture *fixture = fixture_open(FLAT "event 63 41 63");
    assert_int_equal(fixture_count(fixture, EVENT_RED_GEM), 0);
    jj2_edit_preset(fixture->state, EVENT_RED_GEM)->points = 1230;
    fixture_hold(fixture, 0, 8);
    assert_int_equal(fixture_count(fixture, EVENT_RED_GEM), 1);
    fixture_hold(fixture, RIGHT, 60);
    assert_int_equal(fixture->player->inventory.score, 1230);
    assert_int_equal(fixture->player->inventory.gems[0], 1);
}

TEST(a_preset_can_give_an_unused_event_a_built_in_behaviour)
{
    Fixture *fixture = fixture_open(FLAT "event 66 41 %d", EVENT_OF_NO_KIND);
    Actor *preset = jj2_edit_preset(fixture->state, EVENT_OF_NO_KIND);
    jj2_actor_set_behaviour(preset, EVENT_LIZARD);
    preset->player_handling = HANDLING_ENEMY;
    preset->shot_handling = SHOTS_HURT;
    preset->health = 3;
    preset->points = 770;
    fixture_hold(fixture, 0, 50);
    Actor *made = fixture_find(fixture, EVENT_LIZARD);
    assert_non_null(made);
    assert_int_equal(made->preset, EVENT_OF_NO_KIND);
    assert_true(made->x != made->home_x);

    Hit shot = {.kind = HIT_SHOT, .damage = 2, .by = fixture->player};
    assert_int_equal(jj2_actor_shot(&fixture->world, made, &shot), HIT_TAKEN);
    assert_int_equal(made->health, 1);
    jj2_actor_shot(&fixture->world, made, &shot);
    assert_int_equal(fixture->player->inventory.score, 770);
}

TEST(an_actors_own_members_decide_what_shots_and_touches_do)
{
    Actor *lizard;
    Fixture *fixture = enemy_fixture_with(EVENT_LIZARD, 0, ARENA_MIDDLE - 2, &lizard);
    Hit shot = {.kind = HIT_SHOT, .damage = 9};
    lizard->shot_handling = SHOTS_NOTICED;
    assert_int_equal(jj2_actor_shot(&fixture->world, lizard, &shot), HIT_MISSED);
    assert_true(lizard->flash_ticks > 0);
    lizard->shot_handling = SHOTS_END;
    assert_int_equal(jj2_actor_shot(&fixture->world, lizard, &shot), HIT_TAKEN);
    lizard->traits |= TRAIT_RICOCHETS;
    assert_int_equal(jj2_actor_shot(&fixture->world, lizard, &shot), HIT_DEFLECTED);
    assert_int_equal(lizard->health, 1);

    lizard->player_handling = HANDLING_NONE;
    RUN_UNTIL(fixture, lizard->x < fixture->player->x, 200, 0);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);

    lizard->state = ACTOR_KILLED;
    fixture_hold(fixture, 0, 1);
    assert_int_equal(fixture_count(fixture, EVENT_LIZARD), 0);
}

TEST(a_crowd_keeps_out_no_boss_spring_or_exit_and_leaves_room_for_shots)
{
    /* 2,120 moths, which wake from left to right, before any of the others. */
    Fixture *fixture =
        fixture_open("solid 0 42 255 63\nstart 60 41\nevents 34 15 86 54 %d\nevent 86 41 %d\n"
                     "event 85 41 %d\nevent 200 41 %d",
                     EVENT_MOTH, EVENT_RED_SPRING, EVENT_EXIT_SIGN, EVENT_BUBBA);
    fixture_hold(fixture, 0, 1);
    assert_int_equal(fixture->state->pool.count, COOP_ACTORS - SLOTS_KEPT_FROM_MAP);
    assert_int_equal(fixture_count(fixture, EVENT_RED_SPRING), 1);
    assert_int_equal(fixture_count(fixture, EVENT_EXIT_SIGN), 1);
    fixture_hold(fixture, FIRE, 2);
    assert_int_equal(fixture_count(fixture, KIND_SHOT + WEAPON_BLASTER), 1);

    World *world = &fixture->world;
    while (jj2_actor_spawn(world, EVENT_MOTH, 0, fixture->player->x, 0)) {
    }
    assert_non_null(jj2_actor_spawn(world, EVENT_GREEN_SPRING, 0, fixture->player->x, 0));
    jj2_start_boss_fight(world, false);
    assert_int_equal(fixture->state->boss_phase, BOSS_FIGHTING);
}

TEST(a_contest_has_the_larger_pool_and_a_snapshot_has_only_what_is_in_use)
{
    Fixture *fixture = fixture_open_level("Arena", (const char *[]){"players", "2", NULL});
    assert_int_equal(fixture->state->pool.capacity, 4096);
    assert_true(session_snapshot_size(fixture->session) <
                session_level(fixture->session)->state_size / 20);
}

static uint64_t picture_hash(Fixture *fixture)
{
    Canvas canvas;
    Error error;
    REQUIRE(canvas_create(&canvas, 320, 200), "out of memory");
    fixture->session->previous.size = 0;
    DrawRequest request = session_draw_request(fixture->session);
    REQUIRE_OK(session_draw(fixture->session, &request, &canvas, &error), error);
    uint64_t hash = canvas_hash(&canvas);
    canvas_free(&canvas);
    return hash;
}

static void edit_look(Fixture *fixture, int edit)
{
    const Map *map = &fixture->world.assets->map;
    Overlay *overlay = &fixture->state->overlay;
    size_t last = map->stage->layer_count - 1;
    if (edit < 2) {
        for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
            jj2_edit_palette(map, overlay)[i] ^= edit == 0 ? 0xFF0000 : 0x0000FF;
        }
    } else if (edit == 2) {
        jj2_edit_layer_settings(map, overlay, map->stage->sprite_layer)->hidden = true;
    } else if (edit == 3) {
        jj2_edit_layer_settings(map, overlay, last)->hidden = true;
    } else if (edit == 4) {
        for (size_t i = 0; i <= last; i++) {
            jj2_edit_layer_settings(map, overlay, i)->offset_x += FIX(13);
        }
    } else {
        for (int32_t i = 0; i < 64; i++) {
            jj2_set_tile(map, overlay, last, i % 8, i / 8, 1);
        }
    }
}

/* The two palettes follow each other through a rewind, which a count of changes would miss. */
TEST(the_view_follows_the_palette_the_layers_and_the_tiles_of_each_state)
{
    enum { EDITS = 6 };
    Fixture *fixture = fixture_open_level("Toad1", NULL);
    const Level *level = session_level(fixture->session);
    void *untouched = arena_alloc(test_arena(), 1, level->state_size);
    state_copy(level, untouched, fixture->state);
    uint64_t pictures[EDITS + 1] = {[EDITS] = picture_hash(fixture)};
    for (int edit = 0; edit < EDITS; edit++) {
        state_copy(level, fixture->state, untouched);
        edit_look(fixture, edit);
        pictures[edit] = picture_hash(fixture);
        REQUIRE(pictures[edit] != pictures[EDITS] &&
                    (edit == 0 || pictures[edit] != pictures[edit - 1]),
                "edit %d does not show", edit);
        fixture_hold(fixture, 0, 50);
    }
    state_copy(level, fixture->state, untouched);
    assert_true(picture_hash(fixture) == pictures[EDITS]);
}

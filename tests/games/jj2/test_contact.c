/* Contact by mask, and by box where there is none. */
#include "game_api/state_block.h"
#include "games/jj2/enemy_fixture.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/player/contacts.h"

/* 8 by 8, with only the left half of its upper four rows set; the hot spot is its middle. */
static const uint8_t corner_mask[] = {0x0F, 0x0F, 0x0F, 0x0F, 0, 0, 0, 0};
static const Jj2Frame corner = {.width = 8, .height = 8, .hot = {-4, -4}, .mask = corner_mask};

static Collider corner_at(int32_t x, int32_t y, bool mirrored, Jj2Sprite sprite)
{
    static const Jj2Animation animation = {.frames = &corner, .frame_count = 1};
    static const Jj2SpriteBank bank = {.animations[JJ2_SPRITE_JAZZ_STAND] = &animation};
    Jj2DrawSprite picture = {.sprite = sprite, .x = x, .y = y, .mirrored = mirrored};
    return jj2_collider(&bank, &picture, (Box){x - 4, y - 4, x + 3, y + 3});
}

static bool corners_meet(int32_t dx, int32_t dy, bool mirrored, int32_t least_pixels)
{
    Collider a = corner_at(100, 100, false, JJ2_SPRITE_JAZZ_STAND);
    Collider b = corner_at(100 + dx, 100 + dy, mirrored, JJ2_SPRITE_JAZZ_STAND);
    bool meet = jj2_colliders_meet(&a, &b, least_pixels);
    assert_int_equal(jj2_colliders_meet(&b, &a, least_pixels), meet);
    return meet;
}

TEST(masks_meet_by_the_pixels_that_they_share)
{
    assert_true(corners_meet(3, 3, false, SHOT_CONTACT_PIXELS));
    assert_false(corners_meet(4, 0, false, SHOT_CONTACT_PIXELS));
    assert_true(corners_meet(2, 0, false, PLAYER_CONTACT_PIXELS));
    assert_false(corners_meet(2, 1, false, PLAYER_CONTACT_PIXELS));
    assert_false(corners_meet(0, 0, true, SHOT_CONTACT_PIXELS));
    assert_true(corners_meet(-4, 0, true, 16));
}

TEST(a_sprite_that_is_absent_falls_back_on_the_boxes)
{
    Collider known = corner_at(100, 100, false, JJ2_SPRITE_JAZZ_STAND);
    Collider near = corner_at(107, 107, false, JJ2_SPRITE_SPAZ_STAND);
    Collider far = corner_at(108, 107, false, JJ2_SPRITE_SPAZ_STAND);
    assert_true(jj2_colliders_meet(&known, &near, PLAYER_CONTACT_PIXELS));
    assert_false(jj2_colliders_meet(&known, &far, PLAYER_CONTACT_PIXELS));

    Actor *lizard;
    Fixture *fixture = enemy_fixture_with(EVENT_LIZARD, 0, ARENA_MIDDLE - 2, &lizard);
    assert_null(actor_frame(&fixture->world, lizard));
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 200, 0);
}

TEST(in_a_level_an_enemy_hurts_by_its_current_frame_and_not_by_its_box)
{
    Fixture *fixture = fixture_open("level Toad1.j2l\nevents 0 0 20 10 0\nsolid 0 6 20 6\n"
                                    "start 5 5\nevent 15 5 %d",
                                    EVENT_LIZARD);
    fixture_hold(fixture, 0, 1);
    Actor *walker = fixture_find(fixture, EVENT_LIZARD);
    const Jj2Frame *first = actor_frame(&fixture->world, walker);
    assert_non_null(first);
    RUN_UNTIL(fixture, actor_frame(&fixture->world, walker) != first, 50, 0);

    /* Somewhere the two ways of meeting disagree, and there the masks decide. */
    const Level *level = session_level(fixture->session);
    Collider player = jj2_player_collider(&fixture->world, fixture->player);
    assert_non_null(player.frame);
    int32_t disagreements = 0;
    void *before = arena_alloc(test_arena(), 1, level->state_size);
    state_copy(level, before, fixture->state);
    for (int32_t i = 0; i < 16 * 16; i++) {
        state_copy(level, fixture->state, before);
        walker->x = fixture->player->x + fix_from_int(i % 16 * 3);
        walker->y = fixture->player->y - fix_from_int(i / 16 * 3);
        Collider enemy = jj2_actor_collider(&fixture->world, walker);
        bool masks_meet = jj2_colliders_meet(&enemy, &player, PLAYER_CONTACT_PIXELS);
        disagreements += masks_meet != boxes_overlap(enemy.box, player.box);
        jj2_meet_everything(&fixture->world, fixture->player);
        assert_int_equal(fixture->player->hearts < FULL_HEARTS, masks_meet);
    }
    assert_true(disagreements > 0);
}

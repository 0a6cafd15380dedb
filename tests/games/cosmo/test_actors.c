/* A case or more for each family of actors. */
#include "games/cosmo/fixture.h"

TEST(prizes_are_collected_for_their_points)
{
    const struct {
        uint16_t type;
        uint32_t points;
    } cases[] = {{32, 200},
                 {134, 400},
                 {219, 800},
                 {155, 1600},
                 {174, 3200},
                 {ACTOR_STAR, 200},
                 {ACTOR_HEALTH, 12800},
                 {ACTOR_SHIELD_CUBE, 0}};
    Fixture *fixture = cosmo_fixture_open();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cosmo_fixture_clear(fixture);
        cosmo_fixture_add(fixture, cases[i].type, 1, 0);
        cosmo_fixture_run(fixture, 1, 0);
        assert_int_equal(cosmo_fixture_count(fixture, cases[i].type), 0);
        assert_int_equal(fixture->progress->score, cases[i].points);
    }
}

TEST(a_shield_guards_him_for_240_turns)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_add(fixture, ACTOR_SHIELD, 0, 0);
    cosmo_fixture_add(fixture, ACTOR_FLAME, 0, 0);
    cosmo_fixture_run(fixture, 239, 0);
    assert_int_equal(fixture->progress->health, 4);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->progress->health, 3);
}

TEST(the_last_container_gives_a_bonus_unless_a_tulip_was_counted)
{
    enum { BARREL_OF_BOMB = 56 };
    Fixture *fixture = cosmo_fixture_open();
    for (int tulips = 0; tulips < 2; tulips++) {
        cosmo_fixture_clear(fixture);
        Actor *barrel = cosmo_fixture_add(fixture, BARREL_OF_BOMB, 5, 0);
        if (tulips) {
            cosmo_fixture_add(fixture, ACTOR_TULIP, 80, 0);
        }
        cosmo_fixture_pounce(fixture, barrel);
        cosmo_fixture_run(fixture, 10, LEFT);
        assert_int_equal(cosmo_fixture_count(fixture, ACTOR_BOMB), 1);
        assert_int_equal(fixture->progress->score, tulips ? 100 : 50100);
    }
}

TEST(a_new_actor_takes_the_lowest_free_slot_and_a_full_level_loses_it)
{
    Fixture *fixture = cosmo_fixture_open();
    for (int i = 0; i < MAX_ACTORS - 2; i++) {
        cosmo_fixture_add(fixture, ACTOR_FLAME, 80, 0);
    }
    cosmo_add_label(&fixture->world, 400, fixture->player->at);
    assert_int_equal(fixture->state.level_state.actor_count, MAX_ACTORS - 2);
    fixture->state.level_state.actors[9].present = fixture->state.level_state.actors[5].present =
        false;
    cosmo_add_label(&fixture->world, 400, fixture->player->at);
    assert_int_equal(fixture->state.level_state.actors[5].type, ACTOR_LABEL_100 + 2);
}

TEST(retracted_spikes_neither_hurt_nor_break)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *near = cosmo_fixture_add(fixture, ACTOR_RETRACTING_FLOOR_SPIKES, 4, 0);
    Actor *far = cosmo_fixture_add(fixture, ACTOR_RETRACTING_FLOOR_SPIKES, 15, 0);
    cosmo_fixture_run(fixture, 22, 0);
    cosmo_fixture_blast(fixture, far);
    cosmo_fixture_run(fixture, 4, RIGHT);
    cosmo_fixture_run(fixture, 14, 0);
    assert_true(near->present && far->present);
    assert_int_equal(fixture->progress->health, 4);
    cosmo_fixture_blast(fixture, far);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->progress->health, 3);
    assert_int_equal(fixture->progress->score, 250);
}

TEST(a_fireball_waits_flies_and_goes_home_from_a_wall)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_fill(fixture, 6, -3, 1, 4, ROCK);
    Actor *fireball = cosmo_fixture_add(fixture, ACTOR_LEFT_FIREBALL, 12, 0);
    cosmo_fixture_run(fixture, 35, 0);
    assert_at(fireball->at, 7, 0);
    cosmo_fixture_run(fixture, 1, 0);
    assert_at(fireball->at, 12, 0);
}

TEST(only_bold_walkers_leave_a_ledge_and_sleepers_wait_to_be_seen)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_fill(fixture, 10, -5, 8, 1, ROCK);
    Actor *robot = cosmo_fixture_add(fixture, ACTOR_FLOOR_ROBOT, 12, -6);
    Actor *saw = cosmo_fixture_add(fixture, ACTOR_FLOOR_SAW, 12, -6);
    Actor *sleeper = cosmo_fixture_add(fixture, ACTOR_FLOOR_ROBOT, 60, 0);
    cosmo_fixture_run(fixture, 12, 0);
    assert_at(robot->at, 8, -6);
    assert_int_equal(robot->heading, DIR_RIGHT);
    assert_at(saw->at, 0, -6);
    assert_int_equal(sleeper->turns, 0);
}

TEST(a_tulip_catches_him_and_throws_him)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *tulip = cosmo_fixture_add(fixture, ACTOR_TULIP, 5, 0);
    cosmo_fixture_drop_at(fixture, offset(tulip->at, 1, -3));
    cosmo_fixture_run(fixture, 20, 0);
    assert_true(fixture->player->action_locked);
    cosmo_fixture_run(fixture, 1, 0);
    assert_false(fixture->player->action_locked);
    assert_int_equal(fixture->player->recoil, 21);
}

TEST(a_turret_aims_at_him_and_its_shot_hurts_once)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_add(fixture, ACTOR_TURRET, 12, 0);
    cosmo_fixture_run(fixture, 13, 0);
    assert_int_equal(cosmo_fixture_count(fixture, ACTOR_SHOT_LEFT), 1);
    cosmo_fixture_run(fixture, 10, 0);
    assert_int_equal(cosmo_fixture_count(fixture, ACTOR_SHOT_LEFT), 0);
    assert_int_equal(fixture->progress->health, 3);
}

TEST(a_crate_lets_out_a_worm_which_leaves_slime)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *slot = cosmo_fixture_add(fixture, ACTOR_WORM_CRATE, 12, 0);
    cosmo_fixture_run(fixture, 2, 0);
    assert_int_equal(cell_at(&fixture->world, offset(slot->at, 0, -2)), CELL_PLAIN_FLOOR);
    cosmo_fixture_run(fixture, slot->timer + 1, 0);
    assert_int_equal(slot->type, ACTOR_PINK_WORM);
    cosmo_fixture_pounce(fixture, slot);
    assert_int_equal(slot->type, ACTOR_WORM_SLIME);
}

TEST(a_watchful_egg_hatches_when_he_passes_under_it)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_add(fixture, ACTOR_WATCHFUL_EGG, 4, -8);
    cosmo_fixture_add(fixture, ACTOR_EGG, 4, -8);
    cosmo_fixture_run(fixture, 19, 0);
    assert_int_equal(cosmo_fixture_count(fixture, ACTOR_BABY_GHOST), 0);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(cosmo_fixture_count(fixture, ACTOR_BABY_GHOST), 1);
}

TEST(red_jumpers_move_only_after_the_first_episode)
{
    for (uint8_t episode = 1; episode <= 2; episode++) {
        Fixture *fixture = cosmo_fixture_of_episode(episode);
        Actor *jumper = cosmo_fixture_add(fixture, ACTOR_RED_JUMPER, 20, 0);
        cosmo_fixture_run(fixture, 16, 0);
        assert_at(jumper->at, episode == 1 ? 20 : 13, episode == 1 ? 0 : -11);
    }
}

TEST(a_ghost_comes_on_only_behind_his_back)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *ahead = cosmo_fixture_add(fixture, ACTOR_GHOST, 12, 0);
    Actor *behind = cosmo_fixture_add(fixture, ACTOR_GHOST, -12, -4);
    cosmo_fixture_run(fixture, 12, 0);
    assert_at(ahead->at, 12, 0);
    assert_at(behind->at, -9, -1);
}

TEST(a_pusher_shoves_him_ten_cells_or_to_a_wall)
{
    Fixture *fixture = cosmo_fixture_open();
    for (int has_wall = 0; has_wall < 2; has_wall++) {
        cosmo_fixture_clear(fixture);
        cosmo_fixture_fill(fixture, -6, -4, has_wall, 5, ROCK);
        cosmo_fixture_add(fixture, ACTOR_PUSHER, 3, 0);
        cosmo_fixture_run(fixture, 7, 0);
        assert_at(fixture->player->at, has_wall ? -5 : -10, 0);
    }
}

static void beat_boss(Fixture *fixture, int hits)
{
    Actor *boss = cosmo_fixture_add(fixture, ACTOR_BOSS, 5, 0);
    fixture->state.persistent.invulnerable = true;
    for (int tick = 0; tick < 1000 && boss->hits < hits; tick++) {
        fixture->state.level_state.view = offset(boss->at, -15, -10);
        cosmo_fixture_pounce(fixture, boss);
    }
    cosmo_fixture_drop_at(fixture, (Spot){wrap(boss->at.x + 10), START_Y});
    cosmo_fixture_run(fixture, 150, 0);
}

TEST(the_boss_differs_by_episode)
{
    Fixture *fixture = cosmo_fixture_open();
    beat_boss(fixture, 11);
    assert_int_equal(fixture->output.request, REQUEST_NONE);
    cosmo_fixture_clear(fixture);
    beat_boss(fixture, 12);
    assert_int_equal(fixture->output.request, REQUEST_LEVEL);
    fixture = cosmo_fixture_of_episode(3);
    beat_boss(fixture, 18);
    assert_int_equal(fixture->output.request, REQUEST_WON);
    cosmo_fixture_clear(fixture);
    beat_boss(fixture, 19);
    assert_int_equal(fixture->output.request, REQUEST_NONE);
    fixture = cosmo_fixture_of_episode(2);
    Actor *inert = cosmo_fixture_add(fixture, ACTOR_BOSS, 0, 0);
    cosmo_fixture_run(fixture, 20, 0);
    assert_at(inert->at, 0, 0);
}

TEST(a_head_switch_opens_the_doors_of_its_colour)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_add(fixture, ACTOR_BLUE_HEAD_SWITCH, 0, -9);
    cosmo_fixture_add(fixture, ACTOR_BLUE_DOOR, 5, 0);
    cosmo_fixture_add(fixture, ACTOR_BLUE_DOOR + 1, 12, 0);
    cosmo_fixture_run(fixture, 10, RIGHT);
    assert_at(fixture->player->at, 3, 0);
    cosmo_fixture_run(fixture, 3, LEFT);
    cosmo_fixture_run(fixture, 16, JUMP);
    cosmo_fixture_run(fixture, 20, RIGHT);
    assert_at(fixture->player->at, 10, 0);
}

TEST(four_presses_of_a_foot_switch_turn_the_force_fields_off)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *foot_switch = cosmo_fixture_add(fixture, ACTOR_FORCE_FIELD_SWITCH, 12, -4);
    cosmo_fixture_add(fixture, ACTOR_UPWARD_FORCE_FIELD, 0, 0);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->progress->health, 3);
    for (int press = 0; press < 4; press++) {
        assert_int_equal(cosmo_fixture_count(fixture, ACTOR_UPWARD_FORCE_FIELD), 1);
        cosmo_fixture_drop_at(fixture, offset(foot_switch->at, 0, -2));
        cosmo_fixture_run(fixture, 2, 0);
    }
    assert_at(foot_switch->at, 12, 0);
    assert_int_equal(cosmo_fixture_count(fixture, ACTOR_UPWARD_FORCE_FIELD), 0);
}

TEST(a_monument_falls_to_its_third_blast)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *monument = cosmo_fixture_add(fixture, ACTOR_MONUMENT, 12, 0);
    Spot core = offset(monument->at, 1, -8);
    for (int blast = 0; blast < 3; blast++) {
        cosmo_fixture_run(fixture, 10, 0);
        assert_int_not_equal(cell_at(&fixture->world, core), CELL_EMPTY);
        cosmo_fixture_blast(fixture, monument);
    }
    cosmo_fixture_run(fixture, 2, 0);
    assert_int_equal(cell_at(&fixture->world, core), CELL_EMPTY);
    assert_int_equal(fixture->progress->score, 25600);
}

TEST(he_mounts_the_scooter_flies_and_jumps_off)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *scooter = cosmo_fixture_add(fixture, ACTOR_SCOOTER, 0, -2);
    cosmo_fixture_drop_at(fixture, offset(scooter->at, 0, -1));
    cosmo_fixture_run(fixture, 1, 0);
    cosmo_fixture_run(fixture, 3, 0);
    assert_true(fixture->player->riding);
    cosmo_fixture_run(fixture, 5, RIGHT | UP);
    cosmo_fixture_run(fixture, 5, 0);
    /* He mounts two up, is lifted three more, and then flies five. */
    assert_at(fixture->player->at, 5, -10);
    assert_at(scooter->at, 5, -9);
    cosmo_fixture_run(fixture, 1, JUMP);
    assert_false(fixture->player->riding);
}

TEST(a_pipe_takes_him_through_walls_to_its_outlet)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_fill(fixture, 8, -20, 2, 21, ROCK);
    cosmo_fixture_add(fixture, ACTOR_PIPE_INLET, 1, -6);
    cosmo_fixture_add(fixture, ACTOR_PIPE_RIGHT, 0, -6);
    cosmo_fixture_add(fixture, ACTOR_PIPE_OUTLET, 17, -6);
    cosmo_fixture_run(fixture, 1, JUMP);
    assert_true(fixture->player->in_pipe);
    cosmo_fixture_run(fixture, 14, 0);
    assert_false(fixture->player->in_pipe);
    assert_at(fixture->player->at, 16, 0);
}

TEST(a_transporter_takes_him_to_its_partner)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_add(fixture, ACTOR_TRANSPORTER_A, 0, 0);
    cosmo_fixture_add(fixture, ACTOR_TRANSPORTER_B, 70, 0);
    cosmo_fixture_run(fixture, 1, UP);
    cosmo_fixture_run(fixture, 8, 0);
    assert_at(fixture->player->at, 71, 0);
    assert_int_equal(fixture->state.level_state.view.x, fixture->player->at.x - 14);
}

TEST(each_exit_ends_the_level_or_the_episode)
{
    const struct {
        uint16_t type;
        int32_t dx, dy, ticks;
        RequestKind request;
    } cases[] = {
        {ACTOR_EXIT_SIGN, 2, 0, 1, REQUEST_LEVEL},
        {ACTOR_EXIT_COLUMN, 3, -30, 1, REQUEST_LEVEL},
        {ACTOR_EXIT_COLUMN, 4, -30, 20, REQUEST_NONE},
        {ACTOR_EXIT_ROW, 80, 0, 1, REQUEST_LEVEL},
        {ACTOR_SIDEWAYS_MOUTH, 4, 0, 15, REQUEST_LEVEL},
        {ACTOR_EXIT_TRANSPORTER, 0, 0, 16, REQUEST_LEVEL},
        {ACTOR_UPWARD_MOUTH, 0, 0, 20, REQUEST_NONE},
        {ACTOR_LAST_STORY_LINE, 80, -4, 1, REQUEST_WON},
    };
    Fixture *fixture = cosmo_fixture_open();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cosmo_fixture_clear(fixture);
        cosmo_fixture_add(fixture, cases[i].type, cases[i].dx, cases[i].dy);
        cosmo_fixture_run(fixture, cases[i].ticks - 1, UP);
        assert_int_equal(fixture->output.request, REQUEST_NONE);
        cosmo_fixture_run(fixture, 1, UP);
        assert_int_equal(fixture->output.request, cases[i].request);
    }
    fixture = cosmo_fixture_of_episode(2);
    cosmo_fixture_add(fixture, ACTOR_UPWARD_MOUTH, 0, 0);
    for (int touch = 1; touch <= 3; touch++) {
        cosmo_fixture_run(fixture, 1, 0);
        assert_int_equal(fixture->output.cue_count, 0);
    }
    /* As in the first release, whose recordings check it. */
    assert_int_equal(fixture->state.speaker.priority, SOUND_SWALLOW);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->output.request, REQUEST_LEVEL);
}

TEST(the_frozen_hero_leaves_a_hamburger_in_the_second_episode)
{
    for (uint8_t episode = 1; episode <= 2; episode++) {
        Fixture *fixture = cosmo_fixture_of_episode(episode);
        cosmo_fixture_blast(fixture, cosmo_fixture_add(fixture, ACTOR_FROZEN_HERO, 12, 0));
        cosmo_fixture_run(fixture, 80, 0);
        assert_int_equal(cosmo_fixture_count(fixture, ACTOR_HAMBURGER), episode == 2);
        assert_int_equal(cosmo_fixture_count(fixture, ACTOR_FROZEN_HERO), episode == 1);
    }
}

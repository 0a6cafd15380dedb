/* A case or more for each family of actors. */
#include "games/cosmo/sandbox.h"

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
    Sandbox *box = sandbox_open();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_clear(box);
        sandbox_add(box, cases[i].type, 1, 0);
        sandbox_run(box, 1, 0);
        assert_int_equal(sandbox_count(box, cases[i].type), 0);
        assert_int_equal(box->progress->score, cases[i].points);
    }
}

TEST(a_shield_guards_him_for_240_turns)
{
    Sandbox *box = sandbox_open();
    sandbox_add(box, ACTOR_SHIELD, 0, 0);
    sandbox_add(box, ACTOR_FLAME, 0, 0);
    sandbox_run(box, 239, 0);
    assert_int_equal(box->progress->health, 4);
    sandbox_run(box, 1, 0);
    assert_int_equal(box->progress->health, 3);
}

TEST(the_last_container_gives_a_bonus_unless_a_tulip_was_counted)
{
    enum { BARREL_OF_BOMB = 56 };
    Sandbox *box = sandbox_open();
    for (int tulips = 0; tulips < 2; tulips++) {
        sandbox_clear(box);
        Actor *barrel = sandbox_add(box, BARREL_OF_BOMB, 5, 0);
        if (tulips) {
            sandbox_add(box, ACTOR_TULIP, 80, 0);
        }
        sandbox_pounce(box, barrel);
        sandbox_run(box, 10, LEFT);
        assert_int_equal(sandbox_count(box, ACTOR_BOMB), 1);
        assert_int_equal(box->progress->score, tulips ? 100 : 50100);
    }
}

TEST(a_new_actor_takes_the_lowest_free_slot_and_a_full_level_loses_it)
{
    Sandbox *box = sandbox_open();
    for (int i = 0; i < MAX_ACTORS - 2; i++) {
        sandbox_add(box, ACTOR_FLAME, 80, 0);
    }
    cosmo_add_label(&box->world, 400, box->player->at);
    assert_int_equal(box->state.stage.actor_count, MAX_ACTORS - 2);
    box->state.stage.actors[9].present = box->state.stage.actors[5].present = false;
    cosmo_add_label(&box->world, 400, box->player->at);
    assert_int_equal(box->state.stage.actors[5].type, ACTOR_LABEL_100 + 2);
}

TEST(retracted_spikes_neither_hurt_nor_break)
{
    Sandbox *box = sandbox_open();
    Actor *near = sandbox_add(box, ACTOR_RETRACTING_FLOOR_SPIKES, 4, 0);
    Actor *far = sandbox_add(box, ACTOR_RETRACTING_FLOOR_SPIKES, 15, 0);
    sandbox_run(box, 22, 0);
    sandbox_blast(box, far);
    sandbox_run(box, 4, RIGHT);
    sandbox_run(box, 14, 0);
    assert_true(near->present && far->present);
    assert_int_equal(box->progress->health, 4);
    sandbox_blast(box, far);
    sandbox_run(box, 1, 0);
    assert_int_equal(box->progress->health, 3);
    assert_int_equal(box->progress->score, 250);
}

TEST(a_fireball_waits_flies_and_goes_home_from_a_wall)
{
    Sandbox *box = sandbox_open();
    sandbox_fill(box, 6, -3, 1, 4, ROCK);
    Actor *fireball = sandbox_add(box, ACTOR_LEFT_FIREBALL, 12, 0);
    sandbox_run(box, 35, 0);
    assert_at(fireball->at, 7, 0);
    sandbox_run(box, 1, 0);
    assert_at(fireball->at, 12, 0);
}

TEST(only_bold_walkers_leave_a_ledge_and_sleepers_wait_to_be_seen)
{
    Sandbox *box = sandbox_open();
    sandbox_fill(box, 10, -5, 8, 1, ROCK);
    Actor *robot = sandbox_add(box, ACTOR_FLOOR_ROBOT, 12, -6);
    Actor *saw = sandbox_add(box, ACTOR_FLOOR_SAW, 12, -6);
    Actor *sleeper = sandbox_add(box, ACTOR_FLOOR_ROBOT, 60, 0);
    sandbox_run(box, 12, 0);
    assert_at(robot->at, 8, -6);
    assert_int_equal(robot->heading, DIR_RIGHT);
    assert_at(saw->at, 0, -6);
    assert_int_equal(sleeper->turns, 0);
}

TEST(a_tulip_catches_him_and_throws_him)
{
    Sandbox *box = sandbox_open();
    Actor *tulip = sandbox_add(box, ACTOR_TULIP, 5, 0);
    sandbox_drop_at(box, offset(tulip->at, 1, -3));
    sandbox_run(box, 20, 0);
    assert_true(box->player->action_locked);
    sandbox_run(box, 1, 0);
    assert_false(box->player->action_locked);
    assert_int_equal(box->player->recoil, 21);
}

TEST(a_turret_aims_at_him_and_its_shot_hurts_once)
{
    Sandbox *box = sandbox_open();
    sandbox_add(box, ACTOR_TURRET, 12, 0);
    sandbox_run(box, 13, 0);
    assert_int_equal(sandbox_count(box, ACTOR_SHOT_LEFT), 1);
    sandbox_run(box, 10, 0);
    assert_int_equal(sandbox_count(box, ACTOR_SHOT_LEFT), 0);
    assert_int_equal(box->progress->health, 3);
}

TEST(a_crate_lets_out_a_worm_which_leaves_slime)
{
    Sandbox *box = sandbox_open();
    Actor *slot = sandbox_add(box, ACTOR_WORM_CRATE, 12, 0);
    sandbox_run(box, 2, 0);
    assert_int_equal(cell_at(&box->world, offset(slot->at, 0, -2)), CELL_PLAIN_FLOOR);
    sandbox_run(box, slot->timer + 1, 0);
    assert_int_equal(slot->type, ACTOR_PINK_WORM);
    sandbox_pounce(box, slot);
    assert_int_equal(slot->type, ACTOR_WORM_SLIME);
}

TEST(a_watchful_egg_hatches_when_he_passes_under_it)
{
    Sandbox *box = sandbox_open();
    sandbox_add(box, ACTOR_WATCHFUL_EGG, 4, -8);
    sandbox_add(box, ACTOR_EGG, 4, -8);
    sandbox_run(box, 19, 0);
    assert_int_equal(sandbox_count(box, ACTOR_BABY_GHOST), 0);
    sandbox_run(box, 1, 0);
    assert_int_equal(sandbox_count(box, ACTOR_BABY_GHOST), 1);
}

TEST(red_jumpers_move_only_after_the_first_episode)
{
    for (uint8_t episode = 1; episode <= 2; episode++) {
        Sandbox *box = sandbox_of_episode(episode);
        Actor *jumper = sandbox_add(box, ACTOR_RED_JUMPER, 20, 0);
        sandbox_run(box, 16, 0);
        assert_at(jumper->at, episode == 1 ? 20 : 13, episode == 1 ? 0 : -11);
    }
}

TEST(a_ghost_comes_on_only_behind_his_back)
{
    Sandbox *box = sandbox_open();
    Actor *ahead = sandbox_add(box, ACTOR_GHOST, 12, 0);
    Actor *behind = sandbox_add(box, ACTOR_GHOST, -12, -4);
    sandbox_run(box, 12, 0);
    assert_at(ahead->at, 12, 0);
    assert_at(behind->at, -9, -1);
}

TEST(a_pusher_shoves_him_ten_cells_or_to_a_wall)
{
    Sandbox *box = sandbox_open();
    for (int has_wall = 0; has_wall < 2; has_wall++) {
        sandbox_clear(box);
        sandbox_fill(box, -6, -4, has_wall, 5, ROCK);
        sandbox_add(box, ACTOR_PUSHER, 3, 0);
        sandbox_run(box, 7, 0);
        assert_at(box->player->at, has_wall ? -5 : -10, 0);
    }
}

static void beat_boss(Sandbox *box, int hits)
{
    Actor *boss = sandbox_add(box, ACTOR_BOSS, 5, 0);
    box->state.lasting.invulnerable = true;
    for (int tick = 0; tick < 1000 && boss->hits < hits; tick++) {
        box->state.stage.view = offset(boss->at, -15, -10);
        sandbox_pounce(box, boss);
    }
    sandbox_drop_at(box, (Spot){wrap(boss->at.x + 10), START_Y});
    sandbox_run(box, 150, 0);
}

TEST(the_boss_differs_by_episode)
{
    Sandbox *box = sandbox_open();
    beat_boss(box, 11);
    assert_int_equal(box->output.request, REQUEST_NONE);
    sandbox_clear(box);
    beat_boss(box, 12);
    assert_int_equal(box->output.request, REQUEST_LEVEL);
    box = sandbox_of_episode(3);
    beat_boss(box, 18);
    assert_int_equal(box->output.request, REQUEST_WON);
    sandbox_clear(box);
    beat_boss(box, 19);
    assert_int_equal(box->output.request, REQUEST_NONE);
    box = sandbox_of_episode(2);
    Actor *inert = sandbox_add(box, ACTOR_BOSS, 0, 0);
    sandbox_run(box, 20, 0);
    assert_at(inert->at, 0, 0);
}

TEST(a_head_switch_opens_the_doors_of_its_colour)
{
    Sandbox *box = sandbox_open();
    sandbox_add(box, ACTOR_BLUE_HEAD_SWITCH, 0, -9);
    sandbox_add(box, ACTOR_BLUE_DOOR, 5, 0);
    sandbox_add(box, ACTOR_BLUE_DOOR + 1, 12, 0);
    sandbox_run(box, 10, RIGHT);
    assert_at(box->player->at, 3, 0);
    sandbox_run(box, 3, LEFT);
    sandbox_run(box, 16, JUMP);
    sandbox_run(box, 20, RIGHT);
    assert_at(box->player->at, 10, 0);
}

TEST(four_presses_of_a_foot_switch_turn_the_force_fields_off)
{
    Sandbox *box = sandbox_open();
    Actor *foot_switch = sandbox_add(box, ACTOR_FORCE_FIELD_SWITCH, 12, -4);
    sandbox_add(box, ACTOR_UPWARD_FORCE_FIELD, 0, 0);
    sandbox_run(box, 1, 0);
    assert_int_equal(box->progress->health, 3);
    for (int press = 0; press < 4; press++) {
        assert_int_equal(sandbox_count(box, ACTOR_UPWARD_FORCE_FIELD), 1);
        sandbox_drop_at(box, offset(foot_switch->at, 0, -2));
        sandbox_run(box, 2, 0);
    }
    assert_at(foot_switch->at, 12, 0);
    assert_int_equal(sandbox_count(box, ACTOR_UPWARD_FORCE_FIELD), 0);
}

TEST(a_monument_falls_to_its_third_blast)
{
    Sandbox *box = sandbox_open();
    Actor *monument = sandbox_add(box, ACTOR_MONUMENT, 12, 0);
    Spot core = offset(monument->at, 1, -8);
    for (int blast = 0; blast < 3; blast++) {
        sandbox_run(box, 10, 0);
        assert_int_not_equal(cell_at(&box->world, core), CELL_EMPTY);
        sandbox_blast(box, monument);
    }
    sandbox_run(box, 2, 0);
    assert_int_equal(cell_at(&box->world, core), CELL_EMPTY);
    assert_int_equal(box->progress->score, 25600);
}

TEST(he_mounts_the_scooter_flies_and_jumps_off)
{
    Sandbox *box = sandbox_open();
    Actor *scooter = sandbox_add(box, ACTOR_SCOOTER, 0, -2);
    sandbox_drop_at(box, offset(scooter->at, 0, -1));
    sandbox_run(box, 1, 0);
    sandbox_run(box, 3, 0);
    assert_true(box->player->riding);
    sandbox_run(box, 5, RIGHT | UP);
    sandbox_run(box, 5, 0);
    /* He mounts two up, is lifted three more, and then flies five. */
    assert_at(box->player->at, 5, -10);
    assert_at(scooter->at, 5, -9);
    sandbox_run(box, 1, JUMP);
    assert_false(box->player->riding);
}

TEST(a_pipe_takes_him_through_walls_to_its_outlet)
{
    Sandbox *box = sandbox_open();
    sandbox_fill(box, 8, -20, 2, 21, ROCK);
    sandbox_add(box, ACTOR_PIPE_INLET, 1, -6);
    sandbox_add(box, ACTOR_PIPE_RIGHT, 0, -6);
    sandbox_add(box, ACTOR_PIPE_OUTLET, 17, -6);
    sandbox_run(box, 1, JUMP);
    assert_true(box->player->in_pipe);
    sandbox_run(box, 14, 0);
    assert_false(box->player->in_pipe);
    assert_at(box->player->at, 16, 0);
}

TEST(a_transporter_takes_him_to_its_partner)
{
    Sandbox *box = sandbox_open();
    sandbox_add(box, ACTOR_TRANSPORTER_A, 0, 0);
    sandbox_add(box, ACTOR_TRANSPORTER_B, 70, 0);
    sandbox_run(box, 1, UP);
    sandbox_run(box, 8, 0);
    assert_at(box->player->at, 71, 0);
    assert_int_equal(box->state.stage.view.x, box->player->at.x - 14);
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
    Sandbox *box = sandbox_open();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_clear(box);
        sandbox_add(box, cases[i].type, cases[i].dx, cases[i].dy);
        sandbox_run(box, cases[i].ticks - 1, UP);
        assert_int_equal(box->output.request, REQUEST_NONE);
        sandbox_run(box, 1, UP);
        assert_int_equal(box->output.request, cases[i].request);
    }
    box = sandbox_of_episode(2);
    sandbox_add(box, ACTOR_UPWARD_MOUTH, 0, 0);
    sandbox_run(box, 4, 0);
    assert_int_equal(box->output.request, REQUEST_LEVEL);
}

TEST(the_frozen_hero_leaves_a_hamburger_in_the_second_episode)
{
    for (uint8_t episode = 1; episode <= 2; episode++) {
        Sandbox *box = sandbox_of_episode(episode);
        sandbox_blast(box, sandbox_add(box, ACTOR_FROZEN_HERO, 12, 0));
        sandbox_run(box, 80, 0);
        assert_int_equal(sandbox_count(box, ACTOR_HAMBURGER), episode == 2);
        assert_int_equal(sandbox_count(box, ACTOR_FROZEN_HERO), episode == 1);
    }
}

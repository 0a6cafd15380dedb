/* The figures measured on Rugrats: Search for Reptar by the notes at github.com/Toyz/rugrats. */
#include "games/romp/fixture.h"
#include "games/romp/sim/toddler/camera.h"

static Fixture *open_floor(int32_t x, int32_t z, int32_t heading, int32_t camera_height)
{
    RompLevelBuilder *builder = romp_fixture_builder(x, z, heading);
    builder->info.camera_height = camera_height;
    return romp_fixture_open(builder, NULL);
}

static void assert_place(Vec actual, int32_t x, int32_t z)
{
    assert_vec(actual, x, actual.y, z);
}

TEST(a_run_is_170_a_frame_and_a_walk_80)
{
    Fixture *n = open_floor(0, 0, 0, 1024);
    romp_fixture_hold(n, UP, 1);
    assert_place(n->player->position, 0, 0);
    romp_fixture_hold(n, UP, 10);
    assert_place(n->player->position, 0, 1700);
    romp_fixture_hold(n, UP | BUTTON_WALK, 10);
    assert_place(n->player->position, 0, 2500);

    n = open_floor(0, 0, 877, 1024);
    romp_fixture_hold(n, UP, 1);
    n->player->heading = 877;
    romp_fixture_hold(n, UP, 1);
    assert_place(n->player->position, 165, 38);
}

TEST(he_turns_160_a_frame)
{
    Fixture *n = open_floor(0, 0, 2048, 1024);
    for (int32_t heading = 1888; heading >= 1568; heading -= 160) {
        romp_fixture_hold(n, UP | LEFT, 1);
        assert_int_equal(n->player->heading, heading);
    }
}

TEST(the_camera_resets_to_the_measured_places)
{
    Fixture *n = open_floor(5775, 19403, 877, 1024);
    assert_vec(n->player->position, 5775, 779, 19403);
    assert_vec(n->player->camera.eye, 1776, -1013, 18486);
    assert_vec(open_floor(5775, 19403, 876, 1024)->player->camera.eye, 1784, -1013, 18481);
    assert_vec(open_floor(5775, 19403, 878, 1024)->player->camera.eye, 1781, -1013, 18493);
    assert_vec(open_floor(6752, 19058, 1167, 1600)->player->camera.eye, 2754, -1589, 19949);
    assert_vec(open_floor(5239, 18812, 3165, 1600)->player->camera.eye, 9301, -1589, 18229);
    assert_int_equal(romp_vec_length(romp_vec_facing(1430)), 4103);
}

/* Leaves him at the end of the last frame before the first step through the air. */
static Fixture *launch_standing(RompLevelBuilder *builder, uint32_t held)
{
    Fixture *n = romp_fixture_open(builder, NULL);
    romp_fixture_hold(n, BUTTON_JUMP, 1);
    while (n->player->toddler.action == ACTION_CROUCH) {
        romp_fixture_hold(n, held, 1);
    }
    return n;
}

/* So that the flight can be followed past the height that it began at. */
static void lift_off_the_floor(Fixture *n)
{
    n->player->position.y -= 2 * CELL;
}

TEST(a_standing_jump_crouches_to_814_and_rises_561)
{
    static const int32_t heights[] = {668, 544, 442, 362, 304, 268, 253, 260, 289};
    Fixture *n = launch_standing(romp_fixture_builder(0, 0, 0), 0);
    assert_int_equal(n->player->position.y, 814);
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        romp_fixture_hold(n, 0, 1);
        assert_int_equal(n->player->position.y, heights[i]);
    }
}

TEST(a_jump_without_lift_takes_15_frames)
{
    static const int32_t steps[] = {-146, -124, -102, -80, -58, -36, -15, 7,
                                    29,   51,   73,   95,  117, 139, 160};
    Fixture *n = launch_standing(romp_fixture_builder(0, 0, 0), 0);
    lift_off_the_floor(n);
    int32_t launch_y = n->player->position.y;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int32_t y = n->player->position.y;
        romp_fixture_hold(n, 0, 1);
        assert_int_equal(n->player->position.y - y, steps[i]);
        assert_int_equal(n->player->position.y > launch_y, i + 1 == 15);
        assert_true(i + 1 != 7 || launch_y - n->player->position.y == 561);
    }
}

TEST(a_held_jump_rises_842_and_takes_19_frames)
{
    static const int32_t steps[] = {-150, -136, -122, -108, -93, -79, -65, -47, -32, -10};
    Fixture *n = launch_standing(romp_fixture_builder(0, 0, 0), BUTTON_JUMP);
    lift_off_the_floor(n);
    int32_t launch_y = n->player->position.y;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int32_t y = n->player->position.y;
        romp_fixture_hold(n, BUTTON_JUMP, 1);
        assert_int_equal(n->player->position.y - y, steps[i]);
        assert_true(i + 1 != 7 || n->player->toddler.velocity.y == -370);
        assert_true(i + 1 != 8 || n->player->toddler.velocity.y == -269);
    }
    assert_int_equal(launch_y - n->player->position.y, 842);
    romp_fixture_hold(n, BUTTON_JUMP, 8);
    assert_true(n->player->position.y < launch_y);
    romp_fixture_hold(n, BUTTON_JUMP, 1);
    assert_true(n->player->position.y >= launch_y);
}

static Fixture *launch_running(void)
{
    Fixture *n = open_floor(0, 0, 0, 1024);
    for (int32_t frame = 0; n->player->position.y != 744; frame++) {
        REQUIRE(frame < 30, "the run never bobs through 744");
        romp_fixture_hold(n, UP, 1);
    }
    romp_fixture_hold(n, UP | BUTTON_JUMP, 1);
    assert_int_equal(n->player->position.y, 731);
    return n;
}

TEST(a_running_jump_follows_the_measured_arc)
{
    static const int32_t heights[] = {585, 461, 359, 279, 221, 185, 170, 177};
    static const int32_t steps[] = {111, 122, 132, 142, 152, 160, 168};
    Fixture *n = launch_running();
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        int32_t z = n->player->position.z;
        romp_fixture_hold(n, UP, 1);
        assert_int_equal(n->player->position.y, heights[i]);
        assert_true(i >= COUNT_OF(steps) || n->player->position.z - z == steps[i]);
    }
    for (int32_t pushes = 0; pushes < 2; pushes++) {
        n = launch_running();
        lift_off_the_floor(n);
        int32_t z = n->player->position.z;
        romp_fixture_hold(n, pushes ? UP : 0, 15);
        assert_int_equal(n->player->position.z - z, pushes ? 2527 : 1001);
    }
}

static const Box panel = {{-1025, -2041, -59}, {1025, 2041, 59}};

TEST(a_panel_stops_a_run_at_23020_and_a_walk_at_23120)
{
    for (int32_t walks = 0; walks < 2; walks++) {
        RompLevelBuilder *builder = romp_fixture_builder(0, 22000, 0);
        romp_fixture_add(builder, PLACED_FIXTURE, (Vec){0, -1024, 23483}, panel);
        Fixture *n = romp_fixture_open(builder, NULL);
        while (n->player->toddler.action != ACTION_BUMP && n->session->progress.tick < 40) {
            romp_fixture_hold(n, UP | (walks ? BUTTON_WALK : 0), 1);
        }
        assert_int_equal(n->player->position.z, walks ? 23120 : 23020);
        assert_int_equal(n->player->toddler.action, walks ? ACTION_STAND : ACTION_BUMP);
    }
}

static Fixture *reach_for_toy(int32_t distance)
{
    RompLevelBuilder *builder = romp_fixture_builder(0, 0, 0);
    /* Its farthest corner is 577 away. */
    romp_fixture_add(builder, PLACED_TOY, (Vec){0, FLOOR_Y, distance},
                     (Box){{-250, -457, -250}, {250, 0, 250}});
    Fixture *n = romp_fixture_open(builder, NULL);
    assert_int_equal(n->assets->props[1].model.radius, 577);
    romp_fixture_hold(n, BUTTON_GRAB, 1);
    romp_fixture_hold(n, 0, 30);
    return n;
}

TEST(a_grab_reaches_1327_and_a_throw_leaves_at_1856)
{
    assert_int_equal(reach_for_toy(1330)->player->carrying, NONE);
    Fixture *n = reach_for_toy(1324);
    assert_int_equal(n->player->carrying, 1);
    romp_fixture_hold(n, BUTTON_USE, 1);
    for (int32_t frame = 0; n->player->carrying != NONE; frame++) {
        REQUIRE(frame < 30, "he never lets go");
        romp_fixture_hold(n, 0, 1);
    }
    /* It has flown for a frame, under a gravity of 13. */
    assert_vec(romp_fixture_thing(n, PLACED_TOY)->velocity, 0, -653 + 130, 1737);
    romp_fixture_hold(n, 0, 200);
    assert_true(romp_fixture_thing(n, PLACED_TOY)->phase == THING_RESTING &&
                romp_fixture_thing(n, PLACED_TOY)->position.y == FLOOR_Y);
}

/* How many frames it moves for. */
static int32_t open_door(Fixture *n, const Thing *door)
{
    romp_fixture_hold(n, BUTTON_USE, 1);
    int32_t frames = 0;
    for (int32_t frame = 0; frame < 100; frame++) {
        int32_t progress = door->progress;
        romp_fixture_hold(n, 0, 1);
        frames += door->progress != progress;
    }
    return frames;
}

TEST(a_hinged_door_takes_53_frames_and_a_sliding_one_26)
{
    RompLevelBuilder *builder = romp_fixture_builder(1000, 0, 0);
    Placement *door = romp_fixture_add(builder, PLACED_HINGED_DOOR, (Vec){0, FLOOR_Y, 500},
                                       (Box){{0, -2000, -50}, {2000, 0, 50}});
    door->speed = 512;
    door->extent = 896;
    door->flags = PLACED_OPENS_BOTH_WAYS;
    Fixture *n = romp_fixture_open(builder, NULL);
    assert_int_equal(open_door(n, romp_fixture_thing(n, PLACED_HINGED_DOOR)), 53);
    assert_int_equal(int_abs(romp_fixture_thing(n, PLACED_HINGED_DOOR)->progress), 896);

    builder = romp_fixture_builder(0, 0, 0);
    door = romp_fixture_add(builder, PLACED_SLIDING_DOOR, (Vec){0, -1024, 500}, panel);
    door->travel = (Vec){40, 0, 0};
    door->extent = 2048;
    n = romp_fixture_open(builder, NULL);
    assert_int_equal(open_door(n, romp_fixture_thing(n, PLACED_SLIDING_DOOR)), 26);
    assert_int_equal(romp_fixture_thing(n, PLACED_SLIDING_DOOR)->position.x, 2080);
}

typedef struct {
    int32_t frame, eye_x, eye_z, look_x, look_z;
} CameraRow;

static const CameraRow *check_camera(const Fixture *n, int32_t frame, const CameraRow *row)
{
    const Camera *camera = &n->player->camera;
    assert_true(camera->eye.y == -1589 && camera->look.y == 11);
    if (row->frame != frame) {
        return row;
    }
    assert_place(camera->eye, row->eye_x, row->eye_z);
    assert_place(camera->look, row->look_x, row->look_z);
    return row + 1;
}

TEST(trace_a_holding_left)
{
    static const int32_t rows[][4] = {
        {6752, 19058, 1007, 0},  {6752, 19058, 847, 17},  {6915, 19103, 687, 17},
        {7062, 19187, 527, 17},  {7185, 19304, 367, 17},  {7275, 19447, 207, 17},
        {7328, 19608, 77, 17},   {7348, 19777, 51, 17},   {7361, 19946, 23, 17},
        {7366, 20116, 4088, 17}, {7364, 20286, 4055, 17}, {7354, 20455, 4022, 17},
        {7335, 20623, 3986, 17}, {7307, 20790, 3951, 17}, {7270, 20955, 3914, 17},
        {7270, 20955, 3914, 0},
    };
    static const CameraRow cameras[] = {
        {3, 2756, 19937, 6798, 19071},  {5, 2780, 19856, 6960, 19171},
        {10, 2982, 19567, 7260, 19855}, {15, 3294, 19316, 7241, 20791},
        {20, 3647, 19128, 7175, 21223}, {29, 4132, 18911, 7220, 21116},
        {35, 4085, 18288, 7259, 20989}, {55, 5307, 17264, 7267, 20958},
        {75, 6815, 16771, 7267, 20958}, {90, 8010, 16792, 7267, 20958},
    };
    Fixture *n = open_floor(6752, 19058, 1167, 1600);
    const CameraRow *camera = cameras;
    for (int32_t frame = 1; camera < cameras + COUNT_OF(cameras); frame++) {
        romp_fixture_hold(n, frame <= 15 ? LEFT : 0, 1);
        const int32_t *row = rows[int_min(frame, 16) - 1];
        assert_place(n->player->position, row[0], row[1]);
        assert_true(n->player->heading == row[2] && n->player->toddler.speed == row[3]);
        camera = check_camera(n, frame, camera);
    }
}

TEST(trace_b_holding_down)
{
    static const int32_t rows[][3] = {
        {5239, 18812, 3325}, {5239, 18812, 3485}, {5239, 18812, 3645}, {5239, 18812, 3805},
        {5239, 18812, 3965}, {5239, 18812, 29},   {5239, 18812, 189},  {5239, 18812, 349},
        {5325, 18958, 509},  {5444, 19078, 669},  {5589, 19166, 829},  {5751, 19216, 989},
        {5921, 19225, 1144}, {6088, 19194, 1150}, {6254, 19162, 1155}, {6420, 19129, 1160},
        {6586, 19094, 1163},
    };
    static const CameraRow cameras[] = {
        {7, 9301, 18229, 5239, 18812},  {8, 9290, 18224, 5239, 18813},
        {9, 9279, 18224, 5264, 18852},  {10, 9290, 18231, 5317, 18913},
        {12, 9374, 18263, 5510, 19040}, {14, 9510, 18273, 5787, 19101},
        {17, 9753, 18242, 6280, 19090},
    };
    Fixture *n = open_floor(5239, 18812, 3165, 1600);
    const CameraRow *camera = cameras;
    for (int32_t frame = 1; frame <= (int32_t)COUNT_OF(rows); frame++) {
        romp_fixture_hold(n, DOWN, 1);
        const int32_t *row = rows[frame - 1];
        assert_place(n->player->position, row[0], row[1]);
        assert_true(n->player->heading == row[2] &&
                    n->player->toddler.speed == (frame >= 8 ? 17 : 0));
        camera = check_camera(n, frame, camera);
    }
}

TEST(a_glance_goes_out_341_and_back_in_84_frames)
{
    Fixture *n = open_floor(0, 0, 0, 1024);
    int32_t widest = 0;
    int32_t frames = 0;
    for (romp_fixture_hold(n, BUTTON_GLANCE_RIGHT, 1);
         ++frames, n->player->camera.glance != GLANCE_NONE; romp_fixture_hold(n, 0, 1)) {
        widest = int_max(widest, n->player->camera.glance_angle);
    }
    assert_true(widest == 341 && frames == 84);
}

TEST(he_climbs_a_ledge_in_reach_and_falls_from_it_but_steps_off_a_kerb)
{
    for (int32_t height = 256; height <= 1280; height += 512) {
        RompLevelBuilder *builder = romp_fixture_builder(0, 0, 0);
        romp_builder_ground_block(
            builder, (Box){{-4 * CELL, FLOOR_Y - height, 2 * CELL}, {4 * CELL, FLOOR_Y, 5 * CELL}},
            VEC_ZERO, 0);
        Fixture *n = romp_fixture_open(builder, NULL);
        uint32_t actions = 0;
        for (int32_t frame = 0; frame < 120; frame++) {
            romp_fixture_hold(n, UP, 1);
            actions |= 1U << n->player->toddler.action;
        }
        assert_int_equal(actions >> ACTION_CLIMB & 1, height < 1280);
        assert_int_equal(actions >> ACTION_FALL & 1, height == 768);
        assert_int_equal(n->player->position.z > 5 * CELL, height < 1280);
    }
}

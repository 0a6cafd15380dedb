/* What is drawn and what is not: rooms behind walls, furniture in the way, and the players. */
#include "base/random.h"
#include "games/romp/fixture.h"
#include "games/romp/formats/grid.h"
#include "games/romp/view/overlay.h"
#include "games/romp/view/scene.h"

enum { WIDTH = 240, HEIGHT = 150 };

static SceneRenderer renderer_for(const RompAssets *assets)
{
    return (SceneRenderer){.assets = assets,
                           .level_meshes = romp_mesh_cache_open(&assets->level, test_arena()),
                           .cast_meshes = romp_mesh_cache_open(&assets->cast, test_arena())};
}

static void draw(SceneRenderer *renderer, const RompState *state, ViewCamera camera,
                 int32_t followed, Canvas *canvas)
{
    SceneRequest request = {.when = {state, state, 1},
                            .view_camera = camera,
                            .hidden_player = NONE,
                            .followed_player = followed,
                            .thread_count = 1};
    romp_scene_draw(renderer, &request, canvas);
}

static int32_t count_differences(const Canvas *a, const Canvas *b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        count += canvas_row(a, i / WIDTH)[i % WIDTH] != canvas_row(b, i / WIDTH)[i % WIDTH] ? 1 : 0;
    }
    return count;
}

static Vec random_place_indoors(const RompLevel *level, uint32_t *seed)
{
    Box all = level->info->bounds;
    for (;;) {
        Vec place = {random_between(seed, all.low.x, all.high.x),
                     random_between(seed, -7 * CELL, 0),
                     random_between(seed, all.low.z, all.high.z)};
        /* Clear of the walls, as a camera is. */
        bool is_open = true;
        for (int corner = 0; corner < 8; corner++) {
            is_open &= romp_grid_query(level, romp_box_corner(romp_box_around(place, 200), corner))
                           .answer == GRID_OPEN;
        }
        Hit ceiling;
        if (is_open && romp_grid_line(level, place, vec_raised(place, 12 * CELL), &ceiling)) {
            return place;
        }
    }
}

TEST(leaving_out_unseen_rooms_changes_no_picture_and_saves_most_of_the_meshes)
{
    Fixture *n = romp_fixture_open_level("hub", NULL);
    SceneRenderer renderer = renderer_for(n->assets);
    RompLevel *level = (RompLevel *)&n->assets->level;
    const int32_t zone_counts[2] = {level->zone_count, 0};
    Canvas canvases[2];
    size_t meshes[2] = {0};
    assert_true(canvas_create(&canvases[0], WIDTH, HEIGHT) &&
                canvas_create(&canvases[1], WIDTH, HEIGHT));
    uint32_t seed = 1;
    for (int view = 0; view < 80; view++) {
        /* The doors are shut for the first half. */
        for (int32_t i = 0; view == 40 && i < n->assets->prop_count; i++) {
            if (n->assets->props[i].placed->kind == PLACED_HINGED_DOOR) {
                Thing *door = &n->state->things[n->assets->props[i].thing];
                door->progress = QUARTER_TURN;
                door->heading = door->last_heading = angle_wrap(door->heading + QUARTER_TURN);
            }
        }
        Vec eye = random_place_indoors(level, &seed);
        Vec look = random_place_indoors(level, &seed);
        for (int i = 0; i < 2; i++) {
            level->zone_count = zone_counts[i];
            draw(&renderer, n->state,
                 romp_view_camera_looking(point_of(eye), point_of(look), HEIGHT), NONE,
                 &canvases[i]);
            meshes[i] += renderer.meshes.count;
        }
        /* A crack between two walls may show a pixel of what is behind. */
        int32_t differences = count_differences(&canvases[0], &canvases[1]);
        REQUIRE(differences < 8, "view %d, from %d, %d, %d: %d pixels differ", view, eye.x, eye.y,
                eye.z, differences);
    }
    REQUIRE(meshes[0] * 2 < meshes[1], "%zu meshes of %zu are drawn", meshes[0], meshes[1]);
    romp_scene_free(&renderer);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}

/* How many pixels the fade changes, with the camera south of a place. */
static int32_t pixels_faded(const char *level, Vec feet, bool *is_corner_kept)
{
    Fixture *n = romp_fixture_open_level(level, NULL);
    romp_fixture_place(n, feet, 0);
    SceneRenderer renderer = renderer_for(n->assets);
    ViewCamera camera = romp_view_camera_looking(point_of(vec_add(feet, (Vec){0, -1600, -3500})),
                                                 point_of(vec_raised(feet, 500)), 1.3 * HEIGHT);
    Canvas plain;
    Canvas faded;
    assert_true(canvas_create(&plain, WIDTH, HEIGHT) && canvas_create(&faded, WIDTH, HEIGHT));
    draw(&renderer, n->state, camera, NONE, &plain);
    draw(&renderer, n->state, camera, 0, &faded);
    int32_t count = count_differences(&plain, &faded);
    *is_corner_kept = canvas_row(&plain, 0)[0] == canvas_row(&faded, 0)[0];
    canvas_free(&plain);
    canvas_free(&faded);
    romp_scene_free(&renderer);
    return count;
}

TEST(furniture_fades_only_when_it_hides_the_child)
{
    bool is_corner_kept = false;
    assert_true(pixels_faded("hub", (Vec){5300, 0, 3200}, &is_corner_kept) > WIDTH * HEIGHT / 30);
    assert_true(is_corner_kept);
    assert_int_equal(pixels_faded("hub", (Vec){1000, 0, -2400}, &is_corner_kept), 0);
    /* Nor does the door that he stands at, although its top is nearer to a camera that looks down.
     */
    assert_int_equal(pixels_faded("hub", (Vec){500, 0, 8300}, &is_corner_kept), 0);
}

TEST(a_wall_fades_only_when_he_is_on_its_other_side)
{
    bool is_corner_kept = false;
    assert_true(pixels_faded("hub", (Vec){2600, 0, 10000}, &is_corner_kept) > WIDTH * HEIGHT / 10);
    /* Along a wall, only the edge of a door's frame does. */
    assert_true(pixels_faded("hub", (Vec){7600, 0, 12800}, &is_corner_kept) < WIDTH * HEIGHT / 200);
}

TEST(he_stays_in_the_picture_when_the_camera_is_close_and_looks_past_him)
{
    Fixture *n = romp_fixture_open_level("hub", NULL);
    n->player->camera.eye = vec_add(n->player->position, (Vec){0, -900, -1500});
    n->player->camera.look = vec_add(n->player->position, (Vec){1500, -700, 0});
    ViewCamera camera =
        romp_view_camera_of_player(n->assets, (Instant){n->state, n->state, 1}, 0, HEIGHT);
    int32_t x = 0;
    int32_t y = 0;
    assert_true(romp_view_camera_project(&camera, &(Canvas){.width = WIDTH, .height = HEIGHT},
                                         point_of(n->player->position), &x, &y));
    assert_in_range(x, WIDTH / 8, WIDTH / 2);
    assert_in_range(y, 0, HEIGHT - 1);
}

TEST(what_is_close_to_the_eye_fades_although_it_does_not_hide_him)
{
    /* The first hole's flag is at the right edge of the view. */
    bool is_corner_kept = false;
    assert_true(pixels_faded("bath", (Vec){-12700, 0, 2100}, &is_corner_kept) >
                WIDTH * HEIGHT / 10);
}

static Session *open_for(const char *level, uint8_t player_count)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = "romp", .level = level}, &(Search){0},
                           &error),
               error);
    source.setup.player_count = player_count;
    Session *session = session_open(&source, &error);
    REQUIRE_OK(session, error);
    return session;
}

TEST(players_start_apart_and_on_the_floor_in_every_level)
{
    static const char *const levels[] = {"hub",  "garden", "kitchen", "farm",
                                         "bath", "tower",  "moon"};
    for (size_t level = 0; level < COUNT_OF(levels); level++) {
        Session *session = open_for(levels[level], ROMP_MAX_PLAYERS);
        const Player *players = ((const RompState *)session_state(session))->players;
        for (int i = 0; i < ROMP_MAX_PLAYERS * ROMP_MAX_PLAYERS; i++) {
            Vec gap = vec_sub(players[i / ROMP_MAX_PLAYERS].position,
                              players[i % ROMP_MAX_PLAYERS].position);
            REQUIRE(i / ROMP_MAX_PLAYERS == i % ROMP_MAX_PLAYERS ||
                        (romp_vec_length(gap) > 800 && int_abs(gap.y) < 64),
                    "%s: two players are %d, %d, %d apart", levels[level], gap.x, gap.y, gap.z);
        }
        session_close(session);
    }
}

static uint64_t hash_of_view(Session *session, DrawRequest request, Colour *suit)
{
    Canvas canvas;
    Error error;
    assert_true(canvas_create(&canvas, 320, 240));
    REQUIRE_OK(session_draw(session, &request, &canvas, &error), error);
    uint64_t hash = canvas_hash(&canvas);
    *suit = canvas_row(&canvas, 145)[160];
    canvas_free(&canvas);
    return hash;
}

TEST(each_player_has_a_colour_and_a_name_and_prompts_name_his_keys)
{
    Session *session = open_for("farm", 2);
    DrawRequest request = session_draw_request(session);
    const char *labels[LABELLED_BUTTONS] = {[4] = "Space"};
    Colour first;
    Colour second;
    uint64_t plain = hash_of_view(session, request, &first);
    request.button_labels = labels;
    assert_true(hash_of_view(session, request, &first) != plain);

    for (uint32_t tick = 0; tick < 60; tick++) {
        session_step(session,
                     (WarrenInput[2]){{.buttons = tick < 30 && tick % 2 ? BUTTON_USE : 0}});
    }
    plain = hash_of_view(session, request, &first);
    request.player_names = (const char *const[WARREN_MAX_PLAYERS]){NULL, "Ada"};
    assert_true(hash_of_view(session, request, &first) != plain);
    request.player = 1;
    hash_of_view(session, request, &second);
    assert_true((first & 0xFF) > (first >> 16 & 0xFF) && (second & 0xFF) < (second >> 16 & 0xFF));
    session_close(session);
}

TEST(letters_are_doubled_on_a_phone_either_way_up)
{
    assert_int_equal(romp_overlay_on(&(Canvas){.width = 844, .height = 390}).unit, 2);
    assert_int_equal(romp_overlay_on(&(Canvas){.width = 540, .height = 720}).unit, 2);
}

#include "compiler/level.h"

#include "compiler/build.h"
#include "compiler/modeller.h"
#include "compiler/pictures.h"

#include <string.h>

enum { SAY_TITLE, SAY_OPENING, SAY_WINNING, SAY_MUSIC, SAY_HOME };

static Lighting lighting;

static void verb_level(const Call *call)
{
    Facets scenery = {0};
    romp_builder_open(&builder);
    pictures_begin();
    modeller_begin(&scenery);
    lighting = romp_lighting_usual;
    script_run(call->statement->body);

    Arena arena = {0};
    RompLevel level;
    Error error;
    build_blame(call->statement->file, call->statement->line);
    if (builder.ground.count > 0 && !romp_builder_bake_ground(&builder, &error)) {
        build_fail("%s", error.message);
    }
    romp_builder_add_scenery(&builder, scenery.items, scenery.count, &lighting);
    if (!romp_builder_finish(&builder, &arena, &level, &error)) {
        build_fail("%s", error.message);
    }
    Writer file = {0};
    romp_level_write(&level, &file);
    build_write(call->statement->words[0], "", &file);
    arena_free(&arena);
    ARRAY_FREE(&scenery);
    romp_builder_free(&builder);
}

/* Each of a statement's first words is a line of the text. */
static TextRef text_of(const Call *call, size_t first, size_t count)
{
    Writer text = {0};
    for (size_t i = first; i < first + count; i++) {
        writer_printf(&text, i == first ? "%s" : "\n%s", call->statement->words[i]);
    }
    TextRef added = romp_builder_text(&builder, (const char *)text.data);
    writer_free(&text);
    return added;
}

static void verb_info_text(const Call *call)
{
    LevelInfo *info = &builder.info;
    TextRef *const texts[] = {&info->title, &info->opening_card, &info->winning_card, &info->music,
                              &info->home};
    *texts[call->variant] = text_of(call, 0, call->statement->word_count);
}

static void verb_rules(const Call *call)
{
    builder.info.controller = call_whole(call, 0, 0);
    builder.info.goal = call_whole(call, 1, 0);
    builder.info.flags = call_whole(call, 2, 0);
}

static void verb_sky(const Call *call)
{
    builder.info.sky_top = (Colour)call->numbers[0];
    builder.info.sky_horizon = (Colour)call->numbers[1];
}

static void verb_light(const Call *call)
{
    lighting =
        (Lighting){transform_turn(&modeller.frame, call_point(call, 0)), (Colour)call->numbers[3],
                   (Colour)call->numbers[4], (Colour)call->numbers[5], call->numbers[6] * CELL};
}

static void verb_ground(const Call *call)
{
    Vec rise = vec_of((Point){call_number(call, 6, 0) * CELL, 0, call_number(call, 7, 0) * CELL});
    romp_builder_ground_block(&builder, modeller_box(call_point(call, 0), call_point(call, 3)),
                              rise, modeller.surface);
}

static void verb_zone(const Call *call)
{
    bool is_hint = call->variant == ZONE_HINT;
    /* Any other zone's first number is its kind. */
    size_t first_corner = is_hint ? 0 : 1;
    Zone zone = {
        .kind = is_hint ? ZONE_HINT : call_whole(call, 0, 0),
        .box = modeller_box(call_point(call, first_corner), call_point(call, first_corner + 3)),
        .camera_height = whole_of(call_number(call, 7, 0) * CELL),
        .flags = call_whole(call, 8, 0),
        .text = is_hint ? text_of(call, 0, 1) : 0};
    BUILDER_ADD(&builder, zones, zone);
}

static void verb_shot(const Call *call)
{
    Shot shot = {modeller_place(call_point(call, 0)), modeller_place(call_point(call, 3)), 0};
    BUILDER_ADD(&builder, shots, shot);
}

static void verb_ending(const Call *call)
{
    Shot shot = {modeller_place(call_point(call, 0)), modeller_place(call_point(call, 3)),
                 text_of(call, 0, 1)};
    BUILDER_ADD(&builder, ending_shots, shot);
}

static void verb_stars_per_piece(const Call *call)
{
    builder.info.stars_per_piece = call_whole(call, 0, 0);
}

static void verb_gravity(const Call *call)
{
    builder.info.lightness_percent = 100 - whole_of(call->numbers[0] * 100);
}

/* Its body gives its shapes, in its own frame, and its properties. */
static void verb_thing(const Call *call)
{
    Placement thing = romp_builder_placement((PlacedKind)call_whole(call, 0, 0),
                                             modeller_place((Point){0, 0, 0}), modeller_heading());
    thing.stock = call_whole(call, 1, STOCK_NONE);
    thing.flags = call_whole(call, 2, 0);
    thing.surface = modeller.surface;
    Modeller changed = modeller;
    changed.thing = &thing;
    changed.solidity = SOLID_NOT;
    thing.mesh = modeller_run_model(call, changed);
    BUILDER_ADD(&builder, placements, thing);
}

static Placement *current_thing(void)
{
    if (!modeller.thing) {
        build_fail("this belongs inside a thing");
    }
    return modeller.thing;
}

static void verb_says(const Call *call)
{
    current_thing()->card = text_of(call, 0, call->statement->word_count);
}

/* Its body is a `says`, which applies from that many pieces or catches on. */
static void verb_after(const Call *call)
{
    Placement *thing = current_thing();
    TextRef card = thing->card;
    script_run(call->statement->body);
    romp_builder_give_remark(&builder, thing, (Remark){call_whole(call, 0, 0), thing->card});
    thing->card = card;
}

static void verb_called(const Call *call)
{
    current_thing()->label = text_of(call, 0, 1);
}

static void verb_pieces(const Call *call)
{
    current_thing()->needs = call_whole(call, 0, 0);
    current_thing()->gives = call_whole(call, 1, 0);
}

/* A speed in cells a second, and how often it must be caught. */
static void verb_goes(const Call *call)
{
    romp_placement_set_journey(current_thing(), VEC_ZERO, whole_of(call->numbers[0] * CELL));
    current_thing()->catches = call_whole(call, 1, 0);
}

/* A waypoint is a place in the level, not in the thing's own frame. */
static void verb_via(const Call *call)
{
    Point point = point_scale(call_point(call, 0), CELL);
    romp_builder_give_waypoint(&builder, current_thing(),
                               vec_of((Point){point.x, -point.y, point.z}));
}

static void verb_from(const Call *call)
{
    current_thing()->level = text_of(call, 0, 1);
}

static void verb_leads(const Call *call)
{
    Placement *thing = current_thing();
    thing->level = text_of(call, 0, 1);
    thing->label = text_of(call, 1, 1);
    thing->rating = call_whole(call, 0, RATED_NOT);
}

static void verb_turns(const Call *call)
{
    current_thing()->speed = whole_of(call->numbers[0] * FULL_TURN / 360);
    current_thing()->extent = whole_of(call_number(call, 1, 0) * FULL_TURN / 360);
}

static void verb_moves(const Call *call)
{
    Placement *thing = current_thing();
    romp_placement_set_journey(thing, modeller_place(call_point(call, 0)),
                               whole_of(call->numbers[3] * CELL));
}

static void verb_worth(const Call *call)
{
    current_thing()->value = call_whole(call, 0, 0);
    current_thing()->bounce = whole_of(call_number(call, 1, 0) * UNIT);
}

static const struct {
    const char *name;
    int value;
} constants[] = {
    {"toddler", CONTROLLER_TODDLER},
    {"float", CONTROLLER_FLOAT},
    {"all_stars", GOAL_STARS},
    {"all_toys", GOAL_TOYS},
    {"reach_goal", GOAL_REACH},
    {"all_levels", GOAL_LEVELS},
    {"catch_all", GOAL_CATCH},
    {"teaches_float", LEVEL_TEACHES_FLOAT},
    {"soft", SURFACE_SOFT},
    {"stock_cat", STOCK_CAT},
    {"stock_goose", STOCK_GOOSE},
    {"stock_piece", STOCK_PIECE},
    {"rolls", PLACED_ROLLS},
    {"doorway", ZONE_DOORWAY},
    {"has_door", DOORWAY_HAS_DOOR},
    {"harmless", LEVEL_HARMLESS},
    {"soft_falls", LEVEL_SOFT_FALLS},
    {"slippery", SURFACE_SLIPPERY},
    {"wet", SURFACE_WET},
    {"fixture", PLACED_FIXTURE},
    {"start", PLACED_START},
    {"level_door", PLACED_LEVEL_DOOR},
    {"hinged", PLACED_HINGED_DOOR},
    {"sliding", PLACED_SLIDING_DOOR},
    {"prize", PLACED_STAR},
    {"snack", PLACED_COOKIE},
    {"toy", PLACED_TOY},
    {"character", PLACED_CHARACTER},
    {"spinner", PLACED_SPINNER},
    {"own", STOCK_NONE},
    {"stock_child", STOCK_CHILD},
    {"stock_bear", STOCK_BEAR},
    {"stock_robot", STOCK_ROBOT},
    {"stock_star", STOCK_STAR},
    {"stock_cookie", STOCK_COOKIE},
    {"stock_ball", STOCK_BALL},
    {"stock_door", STOCK_DOOR},
    {"climbable", PLACED_CLIMBABLE},
    {"see_through", PLACED_CAMERA_IGNORES},
    {"both_ways", PLACED_OPENS_BOTH_WAYS},
    {"not_solid", PLACED_NOT_SOLID},
    {"shuttles", PLACED_SHUTTLES},
    {"easy", RATED_EASY},
    {"medium", RATED_MEDIUM},
    {"tricky", RATED_HARD},
    {"room", ZONE_ROOM},
    {"water", ZONE_WATER},
    {"slime", ZONE_SLIME},
    {"pit", ZONE_PIT},
    {"checkpoint", ZONE_CHECKPOINT},
    {"goal", ZONE_GOAL},
};

void level_register_verbs(void)
{
    enum { ALL = VERB_ALL_WORDS };
    static const Verb verbs[] = {
        {"level", verb_level, 1, 1, VERB_BLOCK, 0, 1},
        {"title", verb_info_text, 1, 1, VERB_PLAIN, SAY_TITLE, ALL},
        {"opening", verb_info_text, 1, ALL, VERB_PLAIN, SAY_OPENING, ALL},
        {"winning", verb_info_text, 1, ALL, VERB_PLAIN, SAY_WINNING, ALL},
        {"music", verb_info_text, 1, 1, VERB_PLAIN, SAY_MUSIC, ALL},
        {"home", verb_info_text, 1, 1, VERB_PLAIN, SAY_HOME, ALL},
        {"rules", verb_rules, 2, 3, VERB_PLAIN, 0, 0},
        {"sky", verb_sky, 2, 2, VERB_PLAIN, 0, 0},
        {"light", verb_light, 7, 7, VERB_PLAIN, 0, 0},
        {"ground", verb_ground, 6, 8, VERB_PLAIN, 0, 0},
        {"zone", verb_zone, 7, 9, VERB_PLAIN, ZONE_ROOM, 0},
        {"hint", verb_zone, 7, 7, VERB_PLAIN, ZONE_HINT, 1},
        {"shot", verb_shot, 6, 6, VERB_PLAIN, 0, 0},
        {"ending", verb_ending, 7, 7, VERB_PLAIN, 0, 1},
        {"stars_per_piece", verb_stars_per_piece, 1, 1, VERB_PLAIN, 0, 0},
        {"gravity", verb_gravity, 1, 1, VERB_PLAIN, 0, 0},
        {"thing", verb_thing, 1, 3, VERB_BLOCK, 0, 0},
        {"place", verb_thing, 1, 3, VERB_PLAIN, 0, 0},
        {"says", verb_says, 1, ALL, VERB_PLAIN, 0, ALL},
        {"after", verb_after, 1, 1, VERB_BLOCK, 0, 0},
        {"called", verb_called, 1, 1, VERB_PLAIN, 0, 1},
        {"pieces", verb_pieces, 1, 2, VERB_PLAIN, 0, 0},
        {"goes", verb_goes, 1, 2, VERB_PLAIN, 0, 0},
        {"via", verb_via, 3, 3, VERB_PLAIN, 0, 0},
        {"from", verb_from, 1, 1, VERB_PLAIN, 0, 1},
        {"leads", verb_leads, 2, 3, VERB_PLAIN, 0, 2},
        {"turns", verb_turns, 1, 2, VERB_PLAIN, 0, 0},
        {"moves", verb_moves, 4, 4, VERB_PLAIN, 0, 0},
        {"worth", verb_worth, 1, 2, VERB_PLAIN, 0, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        script_set(constants[i].name, constants[i].value);
    }
}

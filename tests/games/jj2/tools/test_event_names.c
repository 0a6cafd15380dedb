/* The names of events and properties. The manual's two lists are made from the tables: with
 * WARREN_WRITE_DOCS set, these tests write them. */
#include "games/jj2/tools/folders/map_project.h"
#include "support/manual.h"
#include "support/test.h"

#include <string.h>

TEST(every_name_means_one_event_however_it_is_spelled)
{
    for (int32_t number = 0; number < EVENT_COUNT; number++) {
        assert_int_equal(jj2_event_named(jj2_event_name((uint8_t)number).text), number);
    }
    for (const Jj2EventAlias *alias = jj2_event_aliases; alias->name; alias++) {
        EventField field;
        Error error;
        if (alias->parameter) {
            REQUIRE_OK(jj2_event_field_named(alias->event, alias->name, &field, &error), error);
            assert_string_equal(field.name, alias->parameter);
        } else {
            assert_int_equal(jj2_event_named(alias->name), alias->event);
        }
    }
    assert_int_equal(jj2_event_named("Red_Spring"), EVENT_RED_SPRING);
    assert_int_equal(jj2_event_named("SPRING-RED"), EVENT_RED_SPRING);
    assert_int_equal(jj2_event_named("Event_22"), 22);
    assert_int_equal(jj2_event_named("-"), -1);
}

TEST(an_unknown_name_suggests_the_nearest_or_none)
{
    static const char *const cases[][2] = {{"trutle", "did you mean 'turtle'?"},
                                           {"warp-traget", "did you mean 'warp-target'?"},
                                           {"airbord", "did you mean 'hoverboard'?"},
                                           {"xylophone", "makers/events.md"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(jj2_event_parse(cases[i][0], &(uint8_t){0}, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_scenario_takes_the_names_of_maps_and_its_own_alike)
{
    static const char *const texts[] = {
        "solid 0 9 40 9\nstart 5 8\nticks 40\nevent 5 8 tube xs=9 ys=-3\nevent 9 7 spring_red\n",
        "solid 0 9 40 9\nstart 5 8\nticks 40\nevent 5 8 Tube speed-x=9 speedY=-3 sound=false\n"
        "event 9 7 red-spring only=always\n"};
    TestRun old = RUN_WARREN("trace", test_temp_file("a.scn", texts[0], strlen(texts[0])));
    assert_contains(old.out, ",tube,");
    assert_string_equal(
        RUN_WARREN("trace", test_temp_file("b.scn", texts[1], strlen(texts[1]))).out, old.out);
}

static void list_aliases(uint8_t number, const char *parameter, Writer *out)
{
    for (const Jj2EventAlias *alias = jj2_event_aliases; alias->name; alias++) {
        bool fits = parameter ? alias->parameter && strcmp(alias->parameter, parameter) == 0
                              : !alias->parameter;
        if (alias->event == number && fits) {
            writer_printf(out, " or `%s`", alias->name);
        }
    }
}

static void list_event(uint8_t number, Writer *out)
{
    const Jj2EventKind *kind = &jj2_event_kinds[number];
    writer_printf(out, "| `%s`", kind->name);
    list_aliases(number, NULL, out);
    writer_printf(out, " | %d | ", number);
    EventField fields[JJ2_MAX_EVENT_FIELDS];
    jj2_event_fields(number, fields);
    for (const EventField *field = fields; strcmp(field->name, "glows") != 0; field++) {
        writer_printf(out, "%s`%s`", field > fields ? ", " : "", field->name);
        list_aliases(number, field->name, out);
        if (field->type == EVENT_FIELD_NUMBER) {
            writer_printf(out, " %d to %d", field->low, field->high);
        }
        if (field->usual != 0) {
            writer_printf(out, " (%s)", jj2_event_field_text(field, field->usual).text);
        }
    }
    writer_printf(out, " | %s |\n", kind->note ? kind->note : "");
}

TEST(the_list_of_events_is_current)
{
    static const char *const headings[EVENT_GROUP_COUNT] = {
        [EVENT_GROUP_WAYS] = "Starts, exits, signs and warps",
        [EVENT_GROUP_ENEMIES] = "Enemies",
        [EVENT_GROUP_PICKUPS] = "Pickups",
        [EVENT_GROUP_DEVICES] = "Springs, platforms and other devices",
        [EVENT_GROUP_TERRAIN] = "Terrain",
        [EVENT_GROUP_CONTAINERS] = "Crates and monitors",
        [EVENT_GROUP_FOOD] = "Food",
        [EVENT_GROUP_ZONES] = "Zones and markers",
        [EVENT_GROUP_AMBIENCE] = "Light, sound and weather",
        [EVENT_GROUP_BOSSES] = "Bosses"};
    Writer page = {0};
    writer_printf(
        &page,
        "# Events\n\n"
        "These names serve in [maps](maps.md), [scenarios](scenarios.md), `warren check` and the "
        "debug\n"
        "overlay. Letter case, `-`, `_` and spaces make no difference, so `Red_Gem` is `red-gem` "
        "and `keep_x`\n"
        "is `keepX`. A number also names an event. The groups are in the order of the palette in "
        "Tiled.\n\n"
        "A parameter with no range is `true` or `false`, but `event` names an event. One that is "
        "not given is\n"
        "0, except that the palette's icon has the value in brackets. Every event also has "
        "these:\n\n"
        "| Parameter | Means |\n|---|---|\n"
        "| `only` | It is there `always`, or only on `easy`, on `hard` or in `multiplayer` |\n"
        "| `glows` | It gives off light |\n"
        "| `bits` | All of its own parameters as one number, with the first in the lowest bits |\n"
        "| `otherBits` | The bits that have no meaning, which `extract` keeps |\n");
    for (EventGroup group = 0; group < EVENT_GROUP_COUNT; group++) {
        writer_printf(&page,
                      "\n## %s\n\n| Name | Number | Parameters | Notes |\n|---|---|---|---|\n",
                      headings[group]);
        for (size_t number = 0; number < EVENT_COUNT; number++) {
            if (jj2_event_kinds[number].name && jj2_event_kinds[number].group == group) {
                list_event((uint8_t)number, &page);
            }
        }
    }
    test_expect_page("docs/makers/events.md", &page);
}

static void list_fields(const char *heading, const MapField *fields, Writer *out)
{
    static const char *const types[] = {
        [MAP_TEXT] = "string",        [MAP_FILE_NAME] = "string or file",
        [MAP_FLAG] = "bool",          [MAP_NUMBER] = "int",
        [MAP_BITS] = "int",           [MAP_FIX] = "float",
        [MAP_RATIO] = "float",        [MAP_COLOUR] = "color",
        [MAP_EDITION] = "string",     [MAP_TILE_TABLE] = "`TILE:VALUE ...`",
        [MAP_FRAMES] = "`12 13h a0`", [MAP_OTHER] = ""};
    writer_printf(out, "\n## %s\n\n| Property | Type | Meaning |\n|---|---|---|\n", heading);
    for (const MapField *field = fields; field->name; field++) {
        if (field->meaning) {
            writer_printf(out, "| `%s` | %s | %s |\n", field->name,
                          types[__builtin_popcount(field->mask) == 1 ? MAP_FLAG : field->kind],
                          field->meaning);
        }
    }
}

TEST(the_list_of_properties_is_current)
{
    Writer page = {0};
    writer_printf(
        &page, "# The properties of a map\n\n"
               "These are the custom properties that count in a [Tiled map](maps.md); an object's "
               "are listed with\nthe [events](events.md). Letter case, `-` and `_` make no "
               "difference. Add one that is missing with the\nplus under Tiled's Properties.\n");
    list_fields("The map", map_level_fields, &page);
    list_fields("A tile layer", map_layer_fields, &page);
    list_fields("An animated tile", map_animation_fields, &page);
    test_expect_page("docs/makers/map-properties.md", &page);
}

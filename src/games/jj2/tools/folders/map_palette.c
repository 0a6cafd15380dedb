/* map_palette.c: the events as a tileset. A tile's class is its event, and its properties are that
 * event's parameters, so an object made from it shows them in Tiled with their types. */
#include "games/jj2/tools/folders/map_project.h"

enum { COLUMNS = 10 };

size_t map_palette_layout(int32_t icons[EVENT_COUNT])
{
    int32_t count = 0;
    for (size_t number = 0; number < EVENT_COUNT; number++) {
        icons[number] = -1;
    }
    for (EventGroup group = 0; group < EVENT_GROUP_COUNT; group++) {
        for (size_t number = 0; number < EVENT_COUNT; number++) {
            if (jj2_event_kinds[number].name && jj2_event_kinds[number].group == group) {
                icons[number] = count++;
            }
        }
        count = (count + COLUMNS - 1) / COLUMNS * COLUMNS;
    }
    return (size_t)count;
}

Event map_usual_event(uint8_t number)
{
    EventField fields[JJ2_MAX_EVENT_FIELDS];
    size_t count = jj2_event_fields(number, fields);
    Event event = number;
    for (size_t i = 0; i < count; i++) {
        event |= (Event)fields[i].usual << __builtin_ctz(fields[i].mask);
    }
    return event;
}

static void write_field(const EventField *field, int32_t value, int depth, Writer *out)
{
    EventText shown = jj2_event_field_text(field, value);
    if (field->type == EVENT_FIELD_EVENT || field->type == EVENT_FIELD_FILTER) {
        tiled_write_choice(out, depth, field->name, field->name, shown.text);
    } else {
        tiled_write_property(out, depth, field->name,
                             field->type == EVENT_FIELD_FLAG ? "bool" : "int", "%s", shown.text);
    }
}

void map_event_write(Event event, const Event *inherited, int depth, Writer *out)
{
    EventField fields[JJ2_MAX_EVENT_FIELDS];
    /* The last is all the parameters over again. */
    size_t count = jj2_event_fields(event_number(event), fields) - 1;
    for (const EventField *field = fields; field < fields + count; field++) {
        int32_t value = jj2_event_field_value(field, event);
        bool is_needed = inherited ? value != jj2_event_field_value(field, *inherited)
                                   : !field->is_raw || value != 0;
        if (is_needed) {
            write_field(field, value, depth, out);
        }
    }
}

static bool save_picture(const MapProject *project, const int32_t icons[EVENT_COUNT], size_t count,
                         Error *error)
{
    Canvas picture = {0};
    Writer png = {0};
    if (canvas_create(&picture, COLUMNS * JJ2_TILE_PIXELS,
                      (int32_t)count / COLUMNS * JJ2_TILE_PIXELS) &&
        map_icons_draw(project, icons, &picture)) {
        png_encode_argb(picture.width, picture.height, picture.pixels, &png);
    } else {
        png.failed = true;
    }
    canvas_free(&picture);
    return output_folder_take(project->output, MAP_EVENTS_STEM, ".png", &png, error);
}

static void write_icon(int32_t icon, uint8_t number, Writer *out)
{
    writer_printf(out, " <tile id=\"%d\" type=\"%s\">\n", icon, jj2_event_kinds[number].name);
    Writer properties = {0};
    map_event_write(map_usual_event(number), NULL, 3, &properties);
    map_properties_take(&properties, 2, out);
    writer_printf(out, " </tile>\n");
}

bool map_palette_save(const MapProject *project, Error *error)
{
    int32_t icons[EVENT_COUNT];
    size_t count = map_palette_layout(icons);
    Writer text = {0};
    map_tileset_begin(MAP_EVENTS_TILESET, MAP_EVENTS_STEM, count, COLUMNS, &text);
    /* Tiled shows the tiles in the order in which they are listed. */
    for (int32_t icon = 0; icon < (int32_t)count; icon++) {
        for (size_t number = 0; number < EVENT_COUNT; number++) {
            if (icons[number] == icon) {
                write_icon(icon, (uint8_t)number, &text);
            }
        }
    }
    writer_printf(&text, "</tileset>\n");
    return output_folder_take(project->output, MAP_EVENTS_STEM, ".tsx", &text, error) &&
           save_picture(project, icons, count, error);
}

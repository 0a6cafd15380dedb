#include "games/jj2/script/state.h"

static const Field object[] = {
    {FIELD(ScriptObject, behaviour, "behaviour")},
    {FIELD_ARRAY(ScriptObject, var, "var")},
    {FIELD(ScriptObject, age, "age")},
    {FIELD(ScriptObject, counter, "counter")},
    {FIELD(ScriptObject, special, "special")},
    {FIELD(ScriptObject, is_hidden, "is_hidden")},
};
const FieldList jj2_script_object_fields = FIELD_LIST(object);

static const Field player[] = {
    {FIELD(ScriptPlayer, buttons, "buttons")},
};
static const FieldList player_fields = FIELD_LIST(player);

static const Field line[] = {
    {FIELD(ConsoleLine, tick, "tick")},
    {FIELD_IN(ConsoleLine, kind, "kind", 0, LINE_KIND_COUNT - 1)},
    {FIELD(ConsoleLine, size, "size")},
    {FIELD_ARRAY(ConsoleLine, text, "text")},
};
static const FieldList line_fields = FIELD_LIST(line);

static const Field common[] = {
    {FIELD_ARRAY(ScriptState, silenced_functions, "silenced_functions")},
    {FIELD(ScriptState, overrun_ticks, "overrun_ticks")},
    {FIELD_IN(ScriptState, report_count, "report_count", 0, SCRIPT_REPORTS)},
    {FIELD_ARRAY(ScriptState, reports, "reports")},
    {FIELD_STRUCT_ARRAY(ScriptState, lines, "lines", line_fields)},
    {FIELD_STRUCT_ARRAY(ScriptState, players, "players", player_fields)},
};
const FieldList jj2_script_state_fields = FIELD_LIST(common);

void jj2_script_regions_clear(ScriptRegions *regions)
{
    regions->common.count = 0;
    regions->objects.count = 0;
    regions->presets.count = 0;
    regions->heap.count = 0;
}

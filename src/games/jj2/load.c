#include "games/jj2/load.h"

#include "base/text.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/scenario/scenario.h"
#include "games/jj2/script/media/art.h"
#include "games/jj2/sim/layout.h"
#include "games/jj2/tiled/map_file.h"

bool jj2_is_level(const char *name)
{
    return text_ends_with_nocase(name, ".j2l") || jj2_is_map(name) || jj2_is_scenario(name);
}

static bool load_stage(const LoadRequest *request, const char *name, Jj2Assets *assets,
                       Error *error)
{
    Jj2StageSource source = {request->files, request->warnings, request->depends_on,
                             request->context};
    return jj2_stage_open(&source, name, request->arena, &assets->stage, error);
}

/* One that is set in a level has that level's script, unless it has its own. */
static bool load_scenario(const LoadRequest *request, Jj2Assets *assets,
                          char script[JJ2_FILE_NAME_BYTES], Error *error)
{
    FoundFile file;
    Scenario scenario;
    if (!game_read_dependency(request, request->level, request->arena, &file, error) ||
        !jj2_scenario_parse(&file, request->arena, &scenario, error) ||
        (scenario.level && !load_stage(request, scenario.level, assets, error))) {
        return false;
    }
    if (scenario.level && !file_set_has(request->files, script)) {
        jj2_script_name(scenario.level, script);
    }
    return jj2_scenario_build(&scenario, request->files, request->arena, &assets->stage, error) &&
           jj2_scenario_extras(&scenario, request->arena, &assets->extras, error);
}

static void name_level(const LoadRequest *request, const Jj2Assets *assets, Level *level)
{
    if (jj2_is_scenario(request->level)) {
        text_copy(level->name, sizeof level->name, request->level);
    } else {
        jj2_file_name(request->files, request->level, ".j2l", level->name);
    }
    jj2_text_to_utf8(assets->stage.level.title, JJ2_TEXT_ONE_LINE, level->title,
                     sizeof level->title);
}

bool jj2_load(const LoadRequest *request, Level *level, Error *error)
{
    Jj2Assets *assets = ARENA_NEW(request->arena, Jj2Assets, 1);
    if (!assets) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    char script[JJ2_FILE_NAME_BYTES];
    jj2_script_name(request->level, script);
    if (jj2_is_scenario(request->level)) {
        if (!load_scenario(request, assets, script, error)) {
            return false;
        }
    } else if (!load_stage(request, request->level, assets, error)) {
        return false;
    }
    if (!jj2_assets_prepare(assets, request)) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    *level =
        (Level){.assets = assets, .tick_numerator = 1, .tick_denominator = JJ2_TICKS_PER_SECOND};
    level->is_contest = assets->match_rules.game_mode != GAME_MODE_COOP;
    name_level(request, assets, level);
    if (!jj2_scripts_load(request, level->name, script, &assets->scripts, error)) {
        return false;
    }
    if (assets->scripts && !jj2_script_art_load(assets, request)) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    jj2_lay_out_state(level, jj2_state_room(assets));
    return true;
}

/* handles.c: from a jjPLAYER or a jjOBJ to what it stands for. */
#include "games/jj2/script/binding.h"
#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/actors/presets.h"

Player *jj2_seated_player(const ScriptHost *host, AsValue handle)
{
    Jj2State *state = host->world->state;
    return handle.u - 1 < state->player_count ? &state->players[handle.u - 1] : NULL;
}

Player *jj2_player_of(ScriptHost *host, AsValue handle)
{
    Player *player = jj2_seated_player(host, handle);
    if (player) {
        return player;
    }
    host->spare_player = (Player){.mode = MODE_ABSENT};
    return &host->spare_player;
}

ScriptPlayer *jj2_script_player_of(ScriptHost *host, AsValue handle)
{
    if (jj2_seated_player(host, handle)) {
        return &host->state->players[handle.u - 1];
    }
    host->spare_script_player = (ScriptPlayer){0};
    return &host->spare_script_player;
}

Actor *jj2_live_actor(const ScriptHost *host, AsValue handle)
{
    Jj2State *state = host->world->state;
    uint32_t slot = handle.u - FIRST_SLOT_HANDLE;
    if (slot >= state->pool.count || state->actors[slot].kind == KIND_NONE) {
        return NULL;
    }
    return &state->actors[slot];
}

static ScriptObject *grown_to(Region *region, uint32_t index)
{
    ScriptObject *items = region_items(region);
    while (region->count <= index) {
        items[region->count++] = (ScriptObject){0};
    }
    return &items[index];
}

ScriptObject *jj2_script_object_of(const ScriptHost *host, const Actor *actor)
{
    Jj2State *state = host->world->state;
    return grown_to(&state->script.objects, (uint32_t)(actor - state->actors));
}

static Object spare_object(ScriptHost *host, Actor actor)
{
    host->spare_object = (ObjectCopy){actor};
    return (Object){&host->spare_object.actor, &host->spare_object.own};
}

Object jj2_object_to_edit(ScriptHost *host, AsValue handle)
{
    Jj2State *state = host->world->state;
    Actor *actor = jj2_live_actor(host, handle);
    if (actor) {
        return (Object){actor, jj2_script_object_of(host, actor)};
    }
    if (handle.u <= FIRST_PRESET_HANDLE) {
        return spare_object(host, (Actor){0});
    }
    actor = jj2_edit_preset(state, (int32_t)(handle.u - FIRST_PRESET_HANDLE));
    const Actor *presets = region_items(&state->presets);
    return (Object){actor, grown_to(&state->script.presets, (uint32_t)(actor - presets))};
}

Object jj2_object_to_read(ScriptHost *host, AsValue handle)
{
    const Jj2State *state = host->world->state;
    int32_t number = (int32_t)handle.u - FIRST_PRESET_HANDLE;
    if (number > 0 && !jj2_preset_is_edited(state, number)) {
        return spare_object(host, jj2_preset(state, number));
    }
    return jj2_object_to_edit(host, handle);
}

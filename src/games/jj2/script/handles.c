/* handles.c: from a jjPLAYER or a jjOBJ to what it stands for. */
#include "games/jj2/script/binding.h"
#include "games/jj2/script/play/objects.h"
#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/actors/presets.h"

Player *jj2_seated_player(const ScriptHost *host, AsValue handle)
{
    Jj2State *state = host->world->state;
    return handle.u - 1 < state->seats.count ? &state->players[handle.u - 1] : NULL;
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
        return (ScriptPlayer *)region_items(&host->world->state->script.players) + handle.u - 1;
    }
    host->spare_script_player = (ScriptPlayer){0};
    return &host->spare_script_player;
}

static ScriptObject *grown_to(Region *region, uint32_t index)
{
    ScriptObject *items = region_items(region);
    while (region->count <= index) {
        items[region->count++] = (ScriptObject){0};
    }
    return &items[index];
}

ScriptObject *jj2_script_add_object_of(const ScriptHost *host, const Actor *actor)
{
    Jj2State *state = host->world->state;
    return grown_to(&state->script.objects, (uint32_t)(actor - state->actors));
}

static Object spare_object(ScriptHost *host, Actor actor)
{
    host->spare_object = (ObjectCopy){actor};
    return (Object){&host->spare_object.actor, &host->spare_object.own};
}

/* One of JJ2+'s objects that no event makes, and that we have no kind for. */
static void fill_scripts_preset(Object preset, uint8_t id)
{
    enum { ID_BULLET = 20, BULLET_TICKS = 70 };
    jj2_object_set_behaviour(preset, (AsValue){.pair = {0, id}});
    if (id == ID_BULLET) {
        preset.actor->player_handling = HANDLING_ENEMY_SHOT;
        preset.actor->life_ticks = BULLET_TICKS;
        preset.actor->sprite = JJ2_SPRITE_AMMO_BLASTER_SHOT;
        preset.actor->damage = 1;
    }
}

Object jj2_dormant_object_to_edit(ScriptHost *host, AsValue handle)
{
    Jj2State *state = host->world->state;
    if (handle.u < FIRST_PRESET_HANDLE) {
        return spare_object(host, (Actor){0});
    }
    uint8_t id = (uint8_t)(handle.u - FIRST_PRESET_HANDLE);
    int32_t number = jj2_preset_of_event_id(id);
    uint32_t edited_before = state->presets.count;
    Actor *actor = jj2_edit_preset(state, number);
    const Actor *presets = region_items(&state->presets);
    Object preset = {actor, grown_to(&state->script.presets, (uint32_t)(actor - presets))};
    if (state->presets.count > edited_before && number >= KIND_FIRST_OF_SCRIPTS) {
        fill_scripts_preset(preset, id);
    }
    return preset;
}

Object jj2_dormant_object_to_read(ScriptHost *host, AsValue handle)
{
    const Jj2State *state = host->world->state;
    if (handle.u >= FIRST_PRESET_HANDLE) {
        int32_t number = jj2_preset_of_event_id((uint8_t)(handle.u - FIRST_PRESET_HANDLE));
        if (number < KIND_FIRST_OF_SCRIPTS && !jj2_preset_is_edited(state, number)) {
            return spare_object(host, jj2_preset(state, number));
        }
    }
    return jj2_dormant_object_to_edit(host, handle);
}

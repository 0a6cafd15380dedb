#include "games/jj2/script/media/media.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/player.h"

#include <string.h>

void jj2_script_media_start(ScriptHost *host)
{
    const Jj2PlusSettings *plus = &host->world->assets->stage.plus;
    MediaState *media = jj2_media_of(host);
    *media = (MediaState){.water_colours = {plus->water.colours[0], plus->water.colours[1]}};
    regions_of(host)->common.count = 1;
    media->darkness_colour = plus->darkness_colour;
    media->water_layer = plus->water.layer;
    media->water_lighting = plus->water.lighting;
    for (int i = 0; i < host->world->state->player_count; i++) {
        media->players[i].mode = JJ2_MODE_PLAYER;
        media->players[i].parameter = (uint8_t)i;
        media->players[i].light.type = LIGHT_PLAYER;
    }
}

void jj2_script_media_begin_tick(ScriptHost *host)
{
    /* Only a damaged save has started scripts without this part. */
    if (regions_of(host)->common.count == 0) {
        jj2_script_media_start(host);
    }
    regions_of(host)->commands.count = 0;
}

static void call_drawing_hooks(ScriptHost *host, const Player *player, MediaPlayer *own)
{
    const World *world = host->world;
    const Map *map = &world->assets->map;
    int32_t index = player_index(world->state, player);
    for (int32_t number = JJ2_LAYER_COUNT; number >= 1; number--) {
        ScriptHook hook = (ScriptHook)(HOOK_DRAW_LAYER_1 + number - 1);
        if (!jj2_script_has_hook(host->scripts, hook)) {
            continue;
        }
        size_t layer = jj2_stage_layer_numbered(map->stage, number);
        if (layer < map->stage->layer_count &&
            !jj2_layer_settings(map, &world->state->overlay, layer).hidden) {
            jj2_script_call_player_hook(host, hook, player, jj2_canvas_handle(index, number));
        }
    }
    bool is_contest = world->assets->match_rules.game_mode != GAME_MODE_COOP;
    ScriptHook skipped = is_contest ? HOOK_DRAW_SCORE : HOOK_DRAW_GAME_MODE_HUD;
    for (ScriptHook hook = HOOK_DRAW_AMMO; hook <= HOOK_DRAW_GAME_MODE_HUD; hook++) {
        if (hook != skipped && jj2_script_call_player_hook(
                                   host, hook, player, jj2_canvas_handle(index, PLANE_SCREEN))) {
            own->hidden_parts |= (uint16_t)(PART_AMMO << (hook - HOOK_DRAW_AMMO));
        }
    }
}

static void run_timers(MediaPlayer *own)
{
    (void)COUNT_DOWN(own->text_ticks);
    for (size_t i = 0; i < COUNT_OF(own->camera); i++) {
        CameraAxis *axis = &own->camera[i];
        axis->glide_ticks =
            (uint8_t)int_approach(axis->glide_ticks, axis->is_frozen ? CAMERA_GLIDE_TICKS : 0, 1);
    }
}

void jj2_script_media_end_tick(ScriptHost *host)
{
    jj2_particles_tick(host);
    FOR_EACH_PLAYER (player, host->world->state) {
        MediaPlayer *own = &jj2_media_of(host)->players[player_index(host->world->state, player)];
        run_timers(own);
        if (!is_absent(player)) {
            jj2_script_draw_player(host, player);
            call_drawing_hooks(host, player, own);
        }
    }
    const World *world = host->world;
    bool has_died = world->state->player_count == 1 && world->state->players[0].mode == MODE_DYING;
    if (has_died && jj2_blob_text(regions_of(host), BLOB_MUSIC, 1)) {
        jj2_blob_put(regions_of(host), BLOB_MUSIC, 1, 0);
    }
}

void jj2_script_draw_object(ScriptHost *host, Actor *actor)
{
    AsValue handle = object_handle(host, actor);
    AsRef behaviour = jj2_script_object_of(host, actor)->behaviour;
    if (as_has_method(host->vm, behaviour, host->scripts->methods[METHOD_DRAW])) {
        jj2_script_call_method(host, behaviour, METHOD_DRAW, &handle, 1, NULL);
    }
}

bool jj2_script_play_kill_animation(World *world, const Actor *actor)
{
    uint16_t animation = jj2_script_half(world->state, actor)->kill_animation;
    if (animation != 0) {
        jj2_particles_play(world->script, actor->x, actor->y, animation);
    }
    return animation != 0;
}

void jj2_script_kill_effect(ScriptHost *host, const Actor *actor)
{
    if (!jj2_script_play_kill_animation(host->world, actor)) {
        jj2_effect(host->world, EFFECT_PUFF, actor->x, actor->y);
    }
}

void *jj2_script_put(AsCall *call, BlobKind kind, uint32_t number, size_t size)
{
    enum { BYTES_PER_INSTRUCTION = 64 };
    MediaRegions *regions = regions_of(host_of(call));
    /* A new blob moves the index, and one that changes its size moves the bytes too. */
    size_t old_size = jj2_blob(regions, kind, number).size;
    size_t moved = old_size == size ? 0 : regions->blobs.count * sizeof(Blob);
    if (old_size != size && old_size > 0) {
        moved += regions->bytes.count;
    }
    if (!as_charge(call->vm, (size + moved) / BYTES_PER_INSTRUCTION)) {
        return NULL;
    }
    void *blob = jj2_blob_put(regions, kind, number, size);
    if (!blob) {
        as_raise(call->vm, "scripts may keep at most %d MB of pictures", MAX_BLOB_BYTES >> 20);
    }
    return blob;
}

bool jj2_script_put_text(AsCall *call, BlobKind kind, uint32_t number, Bytes text)
{
    size_t size = text.size < JJ2_TEXT_BYTES ? text.size : JJ2_TEXT_BYTES;
    char *kept = jj2_script_put(call, kind, number, size + 1);
    if (kept && size > 0) {
        memcpy(kept, text.data, size);
    }
    return kept != NULL;
}

#include "games/jj2/script/media/media.h"

#include "games/jj2/script/binding.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/player.h"

void jj2_script_media_start(ScriptHost *host)
{
    (void)host;
}

void jj2_script_media_begin_tick(ScriptHost *host)
{
    (void)host;
}

void jj2_script_media_end_tick(ScriptHost *host)
{
    FOR_EACH_PLAYER (player, host->world->state) {
        for (ScriptHook hook = HOOK_DRAW_AMMO; hook <= HOOK_DRAW_LAYER_8; hook++) {
            if (!is_absent(player)) {
                jj2_script_call_player_hook(host, hook, player, as_uint(1));
            }
        }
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

void jj2_script_kill_effect(ScriptHost *host, const Actor *actor)
{
    jj2_effect(host->world, EFFECT_PUFF, actor->x, actor->y);
}

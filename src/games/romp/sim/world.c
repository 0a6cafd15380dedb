#include "games/romp/sim/world.h"

void romp_world_sound_at(World *world, RompSound sound, int32_t pitch, int32_t volume)
{
    step_output_cue(world->output,
                    (SoundCue){.sound = (uint16_t)sound,
                               .volume = (uint8_t)int_clamp(volume, 0, CUE_FULL_VOLUME),
                               .pitch = (uint16_t)pitch});
}

void romp_world_sound(World *world, RompSound sound)
{
    romp_world_sound_at(world, sound, CUE_NORMAL_PITCH, CUE_FULL_VOLUME);
}

void romp_world_hurt(World *world, Player *player, int32_t damage)
{
    if (!(world->assets->info->flags & LEVEL_HARMLESS) && !player->invulnerable) {
        player->damage_due = int_min(player->damage_due + damage, HEALTH_FULL);
    }
}

bool romp_world_is_soft(const World *world, const Player *player)
{
    return (world->assets->info->flags & LEVEL_SOFT_FALLS) ||
           (world->assets->level.surfaces[player->surface].flags & SURFACE_SOFT);
}

void romp_world_show_card(World *world, TextRef text)
{
    if (text != 0) {
        world->state->card = text;
        world_set_phase(world, PHASE_CARD);
        romp_world_sound(world, SOUND_CARD);
    }
}

void romp_world_notice(World *world, Notice notice, int32_t number)
{
    world->state->notice = (int32_t)notice;
    world->state->notice_number = number;
    world->state->notice_frames = NOTICE_FRAMES;
}

bool romp_world_has_won(const RompState *state, uint32_t level_key)
{
    for (size_t i = 0; i < WON_LEVELS_MAX; i++) {
        if (state->carry.won[i] == level_key) {
            return true;
        }
    }
    return false;
}

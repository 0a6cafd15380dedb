#include "games/romp/onlooker.h"

#include "games/romp/sim/state.h"
#include "support/test.h"

#include <math.h>

RompScene romp_onlooker_scene(const Session *session, uint8_t player)
{
    const RompAssets *assets = session_level(session)->assets;
    const RompState *state = session_state(session);
    const Player *p = &state->players[player];
    return (RompScene){.card = state->phase == PHASE_CARD ? level_text(&assets->level, state->card)
                                                          : NULL,
                       .is_playing = state->phase == PHASE_PLAY,
                       .has_won = state->goal_met,
                       .is_carrying = p->carrying != NONE,
                       .floater_stands = p->floater.on_ground,
                       .seconds = state->frames / FRAMES_PER_SECOND,
                       .heading_degrees = p->heading * 360.0 / FULL_TURN};
}

Sight romp_onlooker_find(const Session *session, SightKind kind, int32_t x, int32_t z)
{
    static const int32_t kinds[] = {PLACED_CHARACTER, PLACED_TOY, PLACED_STAR};
    const RompAssets *assets = session_level(session)->assets;
    const RompState *state = session_state(session);
    int32_t thing = NONE;
    int32_t least = INT32_MAX;
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        int32_t off =
            romp_vec_length(vec_sub(prop->placed->position, (Vec){x * CELL, 0, z * CELL}));
        if (prop->placed->kind == kinds[kind] && off < least) {
            thing = prop->thing;
            least = off;
        }
    }
    assert_true(thing != NONE);
    const Player *player = &state->players[0];
    Vec gaze = vec_sub(player->camera.look, player->camera.eye);
    Vec gap = vec_sub(state->things[thing].position, player->position);
    return (Sight){atan2(gap.x, gap.z) - atan2(gaze.x, gaze.z),
                   (double)romp_vec_length(gap) / CELL};
}

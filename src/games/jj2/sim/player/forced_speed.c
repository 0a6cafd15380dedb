/* forced_speed.c: speed that something else gave the player, and holds for a while. */
#include "games/jj2/sim/player/modes.h"

enum {
    SPRING_FULL_READ_TICKS = 4,     /* Measured */
    SPRING_REGAIN_TICKS = 32,       /* Measured */
    SPRING_FORCED_CAP = FIX(16),    /* Measured */
    POLE_REFUSES_CROUCH_TICKS = 36, /* Measured */
};

void jj2_player_force_speed(Player *player, ForcedSpeedKind kind, Fix speed, int32_t ticks)
{
    player->forced = (ForcedSpeed){.kind = (uint8_t)kind, .ticks = (int16_t)ticks, .speed = speed};
    player->xs = speed;
    if (kind != FORCED_BLAST) {
        face(player, speed);
    }
}

void jj2_forced_speed_age(Player *player)
{
    ForcedSpeed *forced = &player->forced;
    if (forced->age_ticks + 1 < forced->ticks) {
        forced->age_ticks++;
    } else {
        *forced = (ForcedSpeed){0};
    }
}

void jj2_forced_speed_drive(Player *player)
{
    const ForcedSpeed *forced = &player->forced;
    if (forced->kind == FORCED_SPRING && forced->age_ticks >= SPRING_FULL_READ_TICKS) {
        Fix cap = int_min(int_abs(forced->speed), SPRING_FORCED_CAP);
        player->xs = int_clamp(player->xs + forced->speed / SPRING_REGAIN_TICKS, -cap, cap);
    }
}

bool jj2_forced_speed_allows_crouch(const Player *player)
{
    return player->forced.kind == FORCED_NONE ||
           (player->forced.kind == FORCED_POLE &&
            player->forced.age_ticks >= POLE_REFUSES_CROUCH_TICKS);
}

Fix jj2_forced_speed_travel_limit(const World *world, const Player *player)
{
    bool in_full = player->forced.kind == FORCED_POLE || player->forced.kind == FORCED_TUBE;
    return in_full ? SPEED_MAX : world->rules->travel_limit;
}

/* carry.c: speed that something else gave the player, and holds for a while. */
#include "games/jj2/player/modes.h"

enum {
    SPRING_FULL_READ_TICKS = 4,     /* M */
    SPRING_REGAIN_TICKS = 32,       /* M */
    SPRING_CARRY_CAP = FIX(16),     /* M */
    POLE_REFUSES_CROUCH_TICKS = 36, /* M */
};

void jj2_player_start_carry(Player *player, CarryKind kind, Fix speed, int32_t ticks)
{
    player->carry = (Carry){.kind = (uint8_t)kind, .ticks = (int16_t)ticks, .speed = speed};
    player->xs = speed;
    if (kind != CARRY_BLAST) {
        face(player, speed);
    }
}

void jj2_carry_age(Player *player)
{
    Carry *carry = &player->carry;
    if (carry->age_ticks + 1 < carry->ticks) {
        carry->age_ticks++;
    } else {
        *carry = (Carry){0};
    }
}

void jj2_carry_drive(Player *player)
{
    const Carry *carry = &player->carry;
    if (carry->kind == CARRY_SPRING && carry->age_ticks >= SPRING_FULL_READ_TICKS) {
        Fix cap = int_min(int_abs(carry->speed), SPRING_CARRY_CAP);
        player->xs = int_clamp(player->xs + carry->speed / SPRING_REGAIN_TICKS, -cap, cap);
    }
}

bool jj2_carry_allows_crouch(const Player *player)
{
    return player->carry.kind == CARRY_NONE ||
           (player->carry.kind == CARRY_POLE &&
            player->carry.age_ticks >= POLE_REFUSES_CROUCH_TICKS);
}

Fix jj2_carry_travel_limit(const World *world, const Player *player)
{
    bool in_full = player->carry.kind == CARRY_POLE || player->carry.kind == CARRY_TUBE;
    return in_full ? SPEED_MAX : world->rules->travel_limit;
}

#include "games/jj2/sim/player/inventory.h"

#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/match.h"

#include <string.h>

enum {
    STARTING_LIVES = 3,
    STARTING_CONTINUES = 3,
    MAX_AMMO_UNITS = 99,
    MAX_CONTEST_AMMO_UNITS = 50,
    FOOD_PER_SUGAR_RUSH = 100,
    /* Guess: the original's rates are not confirmed. */
    GEM_WORTH_PER_LIFE = 100,
    BONUS_PER_GEM_WORTH = 50,
    LONGEST_GEM_RUN = 16,
    GEM_RUN_PITCH_STEP = CUE_NORMAL_PITCH / 16,
    TEXT_BASE_TICKS = SECONDS(3),
    TEXT_TICKS_PER_LETTER = 2,
};

Inventory jj2_new_inventory(Character character)
{
    return (Inventory){
        .character = (uint8_t)character, .lives = STARTING_LIVES, .continues = STARTING_CONTINUES};
}

static int16_t counted(int32_t count)
{
    return (int16_t)int_min(count, MAX_COUNT);
}

void jj2_add_score(Player *player, int32_t points)
{
    player->inventory.score = int_min(player->inventory.score + points, MAX_SCORE);
}

void jj2_award(World *world, Player *player, int32_t points, Fix x, Fix y)
{
    if (player && points > 0) {
        jj2_add_score(player, points);
        jj2_effect(world, EFFECT_SCORE, x, y)->detail = (uint16_t)(points / 10);
    }
}

static int32_t shots_per_unit(const World *world, Weapon weapon)
{
    return int_max(weapon_rules(world->state, weapon)->shots_per_unit, 1);
}

int32_t jj2_ammo_units(const World *world, const Inventory *inventory, Weapon weapon)
{
    return (inventory->ammo[weapon] + shots_per_unit(world, weapon) - 1) /
           shots_per_unit(world, weapon);
}

static int32_t most_shots(const World *world, Weapon weapon)
{
    int32_t units = world->rules->weapons[weapon].most;
    if (units == JJ2_USUAL_MOST_AMMO) {
        units = game_mode_of(world) == GAME_MODE_COOP ? MAX_AMMO_UNITS : MAX_CONTEST_AMMO_UNITS;
    }
    return int_min(units * shots_per_unit(world, weapon), MAX_COUNT);
}

bool jj2_add_ammo(const World *world, Player *player, Weapon weapon, int32_t units)
{
    Inventory *inventory = &player->inventory;
    int32_t per_unit = shots_per_unit(world, weapon);
    int32_t most = most_shots(world, weapon);
    if (!jj2_counts_ammo(world, weapon) ||
        jj2_ammo_units(world, inventory, weapon) * per_unit >= most) {
        return false;
    }
    if (inventory->ammo[weapon] == 0) {
        inventory->weapon = (uint8_t)weapon;
    }
    inventory->ammo[weapon] = (int16_t)int_min(inventory->ammo[weapon] + units * per_unit, most);
    return true;
}

void jj2_replenish_ammo(const World *world, Player *player)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (world->rules->weapons[weapon].replenishes && jj2_counts_ammo(world, weapon)) {
            player->inventory.ammo[weapon] = (int16_t)most_shots(world, weapon);
        }
    }
}

int32_t jj2_gem_worth(int32_t colour)
{
    static const int8_t worth[GEM_COLOURS] = {1, 5, 10, 1};
    return worth[colour];
}

static void count_gems(Player *player, int32_t colour, int32_t count)
{
    player->inventory.gems[colour] = counted(player->inventory.gems[colour] + count);
    player->gem_worth = counted(player->gem_worth + count * jj2_gem_worth(colour));
    player->gem_colour = (uint8_t)colour;
    player->gem_shown_ticks = COUNT_SHOWN_TICKS;
}

void jj2_add_gem(World *world, Player *player, int32_t colour)
{
    bool in_a_run = player->gem_shown_ticks > COUNT_SHOWN_TICKS - SECONDS(1);
    player->gem_run = (uint8_t)(in_a_run ? (player->gem_run + 1) % LONGEST_GEM_RUN : 0);
    count_gems(player, colour, 1);
    SoundCue *chime = jj2_sound(world, JJ2_SOUND_SHARED_GEM_PICKUP, player->x, player->y);
    if (chime) {
        chime->pitch = (uint16_t)(CUE_NORMAL_PITCH + player->gem_run * GEM_RUN_PITCH_STEP);
    }
}

void jj2_add_coins(Player *player, int32_t worth)
{
    player->coins = counted(player->coins + worth);
    player->coin_shown_ticks = COUNT_SHOWN_TICKS;
}

void jj2_add_food(World *world, Player *player)
{
    Inventory *inventory = &player->inventory;
    COUNT_UP(inventory->food, FOOD_PER_SUGAR_RUSH);
    if (inventory->food >= FOOD_PER_SUGAR_RUSH && world->state->boss_phase != BOSS_FIGHTING) {
        inventory->food = 0;
        player->sugar_rush_ticks = SUGAR_RUSH_TICKS;
    }
}

void jj2_add_life(Player *player)
{
    COUNT_UP(player->inventory.lives, MAX_LIVES);
}

bool jj2_pay_coins(World *world, Player *player, int32_t price)
{
    if (player->coins < price) {
        if (player->text != TEXT_COINS_MISSING || player->text_ticks == 0) {
            jj2_sound(world, JJ2_SOUND_SHARED_TOO_FEW_COINS, player->x, player->y);
        }
        player->coins_missing = (int16_t)(price - player->coins);
        player->coin_shown_ticks = COUNT_SHOWN_TICKS;
        jj2_show_text(world, player, TEXT_COINS_MISSING);
        return false;
    }
    player->coins = (int16_t)(player->coins - price);
    const ScriptState *script = script_state_of(&world->state->script);
    bool makes_gems =
        script ? script->coins_become_gems : world->assets->stage.plus.coins_become_gems;
    if (player->coins > 0 && makes_gems) {
        count_gems(player, 0, player->coins);
        player->coins = 0;
    }
    return true;
}

int32_t jj2_gem_bonus(const Player *player)
{
    return player->gem_worth * BONUS_PER_GEM_WORTH;
}

void jj2_tally_gems(Player *player)
{
    jj2_add_score(player, jj2_gem_bonus(player));
    int32_t credit = player->inventory.gem_credit + player->gem_worth;
    for (; credit >= GEM_WORTH_PER_LIFE; credit -= GEM_WORTH_PER_LIFE) {
        jj2_add_life(player);
    }
    player->inventory.gem_credit = (int16_t)credit;
    player->gem_worth = 0;
    for (int32_t colour = 0; colour < GEM_COLOURS; colour++) {
        player->inventory.gems_tallied[colour] = player->inventory.gems[colour];
    }
}

void jj2_show_text(const World *world, Player *player, int32_t text)
{
    size_t length = text < JJ2_TEXT_COUNT ? strlen(world->assets->stage.level.texts[text]) : 0;
    if (player->text != text || player->text_ticks == 0) {
        player->text_age_ticks = 0;
    }
    player->text = (uint8_t)text;
    player->text_ticks = (int16_t)(TEXT_BASE_TICKS + TEXT_TICKS_PER_LETTER * (int32_t)length);
}

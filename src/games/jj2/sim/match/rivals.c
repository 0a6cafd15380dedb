#include "games/jj2/sim/match/rivals.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/contacts.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"

static bool are_rivals(const World *world, const Player *a, const Player *b)
{
    const MatchRules *match_rules = &world->assets->match_rules;
    return match_rules->game_mode != GAME_MODE_COOP && a && a != b && is_in_play(b) &&
           (!match_rules->teams || team_of(world->state, player_index(world->state, a)) !=
                                       team_of(world->state, player_index(world->state, b)));
}

static void spill_gems(World *world, Player *victim, const Hit *hit)
{
    bool is_powered = hit->by && hit->by->inventory.powered[hit->weapon];
    int32_t count = int_min(victim->gem_worth,
                            world->rules->weapons[hit->weapon].gems_lost[is_powered ? 1 : 0]);
    victim->gem_worth = (int16_t)(victim->gem_worth - count);
    jj2_spill(world, EVENT_RED_GEM, count, victim->x, victim->y);
}

static bool freeze_rival(World *world, Player *victim, const Hit *hit)
{
    if (!jj2_is_vulnerable(victim) || victim->mode == MODE_FROZEN) {
        return false;
    }
    const Rules *rules = world->rules;
    jj2_freeze_player(world, victim,
                      hit->powered ? rules->powered_freeze_ticks : rules->freeze_ticks);
    return true;
}

static bool hit_rival(World *world, Player *victim, const Hit *hit)
{
    if (hit->kind == HIT_ICE) {
        return freeze_rival(world, victim, hit);
    }
    GameMode game_mode = game_mode_of(world);
    bool only_hinders = game_mode == GAME_MODE_RACE || game_mode == GAME_MODE_TREASURE;
    bool is_shielded = victim->shield != SHIELD_NONE;
    if (!jj2_hurt_player(world, victim, only_hinders ? 0 : 1 + hit->powered)) {
        return false;
    }
    if (game_mode == GAME_MODE_TREASURE && !is_shielded) {
        spill_gems(world, victim, hit);
    }
    if (victim->mode == MODE_DYING) {
        if (world->script) {
            jj2_script_note_roast(world, victim, hit->by);
        }
        jj2_post_to_feed(world, FEED_ROASTED, hit->by, victim);
        jj2_score_point(world, hit->by, GAME_MODE_BATTLE);
    }
    return true;
}

bool jj2_hit_rival_with(World *world, const Collider *shot, const Hit *hit)
{
    FOR_EACH_PLAYER (victim, world->state) {
        if (!are_rivals(world, hit->by, victim)) {
            continue;
        }
        Collider target = jj2_player_collider(world, victim);
        if (jj2_colliders_meet(shot, &target, SHOT_CONTACT_PIXELS) &&
            hit_rival(world, victim, hit)) {
            return true;
        }
    }
    return false;
}

void jj2_hit_rivals_near(World *world, Fix x, Fix y, int32_t pixels, const Hit *hit)
{
    FOR_EACH_PLAYER (victim, world->state) {
        if (are_rivals(world, hit->by, victim) &&
            within_pixels(victim->x - x, victim->y - y, pixels)) {
            hit_rival(world, victim, hit);
        }
    }
}

static bool is_dangerous(const World *world, const Player *player)
{
    return jj2_player_is_attacking(world, player) || player->sugar_rush_ticks > 0;
}

void jj2_clash(World *world, Player *a, Player *b)
{
    if (!are_rivals(world, a, b)) {
        return;
    }
    /* Both are judged first, so that the lower number has no advantage. */
    bool a_strikes = is_dangerous(world, a);
    bool b_strikes = is_dangerous(world, b);
    if (a_strikes) {
        hit_rival(world, b, &(Hit){.kind = HIT_SPECIAL_MOVE, .by = a});
    }
    if (b_strikes) {
        hit_rival(world, a, &(Hit){.kind = HIT_SPECIAL_MOVE, .by = b});
    }
}

const Player *jj2_nearest_rival(const World *world, const Player *player, Fix x, Fix y,
                                int32_t pixels)
{
    const Player *nearest = NULL;
    int64_t least = INT64_MAX;
    FOR_EACH_PLAYER (rival, world->state) {
        int64_t distance = (int64_t)int_abs(rival->x - x) + int_abs(rival->y - y);
        if (are_rivals(world, player, rival) && within_pixels(rival->x - x, rival->y - y, pixels) &&
            distance < least) {
            nearest = rival;
            least = distance;
        }
    }
    return nearest;
}

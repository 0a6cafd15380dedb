/* numbers.c: between JJ2+'s numbers for objects and behaviours, and our kinds. */
#include "games/jj2/script/play/objects.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/enemies/kinds.h"

enum {
    ID_POWERED_BOUNCER = 10,
    ID_BULLET = 20,
    ID_TNT = 58,
    ID_CRATE = 52,
    ID_BARREL = 69,
    ID_AMMO_BOX = 54,
    ID_MONITOR = 132,
    ID_FAST_FEET = 79,
};

#define SHOTS(first)                                                                               \
    (first) + WEAPON_BLASTER, (first) + WEAPON_BOUNCER, (first) + WEAPON_ICE,                      \
        (first) + WEAPON_SEEKER, (first) + WEAPON_RF, (first) + WEAPON_TOASTER,                    \
        (first) + WEAPON_PEPPER, (first) + WEAPON_ELECTRO

/* In the map these numbers are areas. Those without a kind have presets of their own. */
static const uint16_t low_presets[LOW_EVENT_IDS] = {
    [1] = SHOTS(KIND_SHOT),
    SHOTS(KIND_POWERED_SHOT),
    KIND_SHIELD_SHOT + SHIELD_FIRE,
    KIND_SHIELD_SHOT + SHIELD_WATER,
    KIND_SHIELD_SHOT + SHIELD_LIGHTNING,
    [21] = KIND_SMOKE_RING,
    [28] = KIND_COMPANION,
};

int32_t jj2_preset_of_event_id(uint8_t id)
{
    if (id == ID_TNT) {
        return KIND_SHOT + WEAPON_TNT;
    }
    return id < LOW_EVENT_IDS ? param_or(low_presets[id], KIND_FIRST_OF_SCRIPTS + id) : id;
}

uint8_t jj2_event_id_of_preset(int32_t preset)
{
    if (preset < EVENT_COUNT) {
        return (uint8_t)preset;
    }
    if (preset == KIND_SHOT + WEAPON_TNT || preset == KIND_POWERED_SHOT + WEAPON_TNT) {
        return ID_TNT;
    }
    for (int id = 0; id < LOW_EVENT_IDS; id++) {
        if (jj2_preset_of_event_id((uint8_t)id) == preset) {
            return (uint8_t)id;
        }
    }
    return ID_BULLET;
}

/* A behaviour that several kinds have. An actor of none of them is given the first. */
typedef struct {
    uint16_t behaviour;
    uint16_t kinds[4];
    bool takes_relatives; /* Also every kind that shares an ActorDef with one of these. */
} Family;

static const Family families[] = {
    {ID_BULLET,
     {KIND_SHOT + WEAPON_BLASTER, KIND_SHOT + WEAPON_ICE, KIND_SHIELD_SHOT + SHIELD_FIRE,
      KIND_SHIELD_SHOT + SHIELD_LIGHTNING}},
    {BEHAVIOUR_PEPPERBULLET, {KIND_SHOT + WEAPON_PEPPER}},
    {BEHAVIOUR_WALKINGENEMY, {EVENT_LIZARD, EVENT_TUF_TURTLE, EVENT_XMAS_LIZARD}},
    {BEHAVIOUR_PICKUP, {ID_FAST_FEET}, true},
    {BEHAVIOUR_SPRING, {EVENT_RED_SPRING, EVENT_RED_WALL_SPRING}, true},
    {BEHAVIOUR_PLATFORM, {EVENT_FRUIT_PLATFORM, EVENT_SPIKED_BALL}, true},
    {BEHAVIOUR_CRATE, {ID_CRATE, ID_BARREL, EVENT_SWITCH_CRATE}, true},
    {BEHAVIOUR_AMMO15, {ID_AMMO_BOX}, true},
    {BEHAVIOUR_MONITOR, {ID_MONITOR}, true},
    {BEHAVIOUR_BIGOBJECT, {EVENT_PUSH_BOX, EVENT_PUSH_ROCK}},
    {BEHAVIOUR_BUMP, {EVENT_POINTS_BUMPER}, true},
    {BEHAVIOUR_PADDLE, {EVENT_LEFT_PADDLE}, true},
    {BEHAVIOUR_FLAG, {EVENT_FLAG_BASE}},
    {BEHAVIOUR_WITCHBULLET, {KIND_SPELL}},
    {BEHAVIOUR_MONKEYBULLET, {KIND_THROWN_FRUIT}},
};

static bool is_in_family(const Family *family, int32_t kind)
{
    for (size_t i = 0; i < COUNT_OF(family->kinds) && family->kinds[i] != KIND_NONE; i++) {
        if (family->kinds[i] == kind ||
            (family->takes_relatives && jj2_actor_defs[family->kinds[i]] == jj2_actor_defs[kind])) {
            return true;
        }
    }
    return false;
}

uint32_t jj2_behaviour_of_kind(const Actor *actor)
{
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (is_in_family(&families[i], actor->kind)) {
            return families[i].behaviour;
        }
    }
    if (shot_flies_as(actor, WEAPON_BOUNCER) && shot_is_powered(actor)) {
        return ID_POWERED_BOUNCER;
    }
    return jj2_event_id_of_preset(actor->kind == KIND_INERT ? actor->preset : actor->kind);
}

int32_t jj2_kind_of_behaviour(const Actor *actor, uint32_t behaviour)
{
    if (behaviour == BEHAVIOUR_DEFAULT) {
        return actor->kind;
    }
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (families[i].behaviour == behaviour) {
            return is_in_family(&families[i], actor->kind) ? actor->kind : families[i].kinds[0];
        }
    }
    if (behaviour >= EVENT_COUNT) {
        return KIND_NONE;
    }
    int32_t kind = jj2_preset_of_event_id((uint8_t)behaviour);
    if (kind >= KIND_POWERED_SHOT && kind < KIND_POWERED_SHOT + WEAPON_COUNT) {
        return kind - KIND_POWERED_SHOT + KIND_SHOT;
    }
    /* A block's actor is only its debris. */
    bool is_block = kind < EVENT_COUNT && jj2_is_block((uint8_t)kind);
    return jj2_actor_defs[kind] && !is_block ? kind : KIND_NONE;
}

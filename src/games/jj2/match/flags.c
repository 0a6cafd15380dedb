#include "games/jj2/match/flags.h"

#include "games/jj2/match/match.h"

enum { WAVING_TICKS = 42, BASE_FEET_PIXELS = 16, BACK_PIXELS = 6 };

static Team other_team(Team team)
{
    return team == TEAM_BLUE ? TEAM_RED : TEAM_BLUE;
}

static bool carries_flag(const Jj2State *state, const Player *player)
{
    uint8_t index = player_index(state, player);
    return state->match.flag_carriers[other_team(team_of(index))] == index + 1;
}

static void send_home(Jj2State *state, const Player *carrier)
{
    state->match.flag_carriers[other_team(team_of(player_index(state, carrier)))] = 0;
}

void jj2_lose_flag(World *world, const Player *player)
{
    if (carries_flag(world->state, player)) {
        send_home(world->state, player);
        jj2_tell_news(world, NEWS_FLAG_LOST, player, NULL);
    }
}

static void base_touch(World *world, Actor *self, Player *player)
{
    Jj2State *state = world->state;
    Team team = (Team)team_of_base(self->event);
    uint8_t index = player_index(state, player);
    if (state->match.flag_carriers[team] != 0) {
        return;
    }
    if (team_of(index) != team) {
        state->match.flag_carriers[team] = (uint8_t)(index + 1);
        jj2_tell_news(world, NEWS_FLAG_TAKEN, player, NULL);
        jj2_sound_everywhere(world, JJ2_SOUND_SHARED_EXTRA_LIFE_HARP);
    } else if (carries_flag(state, player)) {
        send_home(state, player);
        jj2_tell_news(world, NEWS_CAPTURE, player, NULL);
        jj2_score_point(world, player, CONTEST_FLAG);
    }
}

static Jj2SceneSprite *sketch_flag(Sketch *sketch, Team team, int32_t x, int32_t y)
{
    Pose pose = {team == TEAM_BLUE ? JJ2_SPRITE_FLAG_GAME_BLUE_FLAG_ON_STAFF
                                   : JJ2_SPRITE_FLAG_GAME_RED_FLAG_ON_STAFF,
                 WAVING_TICKS, false};
    return jj2_sketch_pose(sketch, &pose, sketch_tick(sketch), x, y);
}

void jj2_sketch_carried_flag(Sketch *sketch, const Player *player)
{
    const Jj2State *state = sketch->terrain.state;
    if (carries_flag(state, player)) {
        sketch_flag(sketch, other_team(team_of(player_index(state, player))),
                    sketch->x - player->facing * BACK_PIXELS, sketch->y)
            ->mirrored = player->facing > 0;
    }
}

static void base_place(const Terrain *terrain, Actor *self)
{
    (void)terrain;
    self->facing = event_param(self->event, 1, 1) ? -1 : 1;
}

static void base_draw(Sketch *sketch, const Actor *self)
{
    Team team = (Team)team_of_base(self->event);
    Jj2SceneSprite *base = jj2_sketch_actor(sketch, self);
    base->frame = team;
    base->frame_rule = JJ2_FRAME_HOLD;
    if (sketch->terrain.state->match.flag_carriers[team] == 0) {
        sketch_flag(sketch, team, sketch->x, sketch->y)->mirrored = self->facing < 0;
    }
}

const ActorDef jj2_flag_base = {
    .name = "flag base",
    .traits = TRAIT_STANDS,
    .body = {16, 24, BASE_FEET_PIXELS},
    ONE_POSE(JJ2_SPRITE_FLAG_GAME_BASE, 0, false),
    .place = base_place,
    .touch = base_touch,
    .draw = base_draw,
};

#include "games/jj2/sim/match/flags.h"

#include "games/jj2/sim/match/match.h"

enum { WAVING_TICKS = 42, BASE_FEET_PIXELS = 16, BACK_PIXELS = 6 };

static Team other_team(Team team)
{
    return team == TEAM_BLUE ? TEAM_RED : TEAM_BLUE;
}

static bool carries_flag(const Jj2State *state, const Player *player)
{
    uint8_t index = player_index(state, player);
    return state->match.flag_carriers[other_team(team_of(state, index))] == index + 1;
}

static void send_home(Jj2State *state, const Player *carrier)
{
    state->match.flag_carriers[other_team(team_of(state, player_index(state, carrier)))] = 0;
}

void jj2_lose_flag(World *world, const Player *player)
{
    if (carries_flag(world->state, player)) {
        send_home(world->state, player);
        jj2_post_to_feed(world, FEED_FLAG_LOST, player, NULL);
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
    if (team_of(state, index) != team) {
        state->match.flag_carriers[team] = (uint8_t)(index + 1);
        jj2_post_to_feed(world, FEED_FLAG_TAKEN, player, NULL);
        jj2_sound_everywhere(world, JJ2_SOUND_SHARED_EXTRA_LIFE_HARP);
    } else if (carries_flag(state, player)) {
        send_home(state, player);
        jj2_post_to_feed(world, FEED_CAPTURE, player, NULL);
        jj2_score_point(world, player, GAME_MODE_FLAG);
    }
}

static Jj2DrawSprite *draw_flag(DrawContext *context, Team team, int32_t x, int32_t y)
{
    Pose pose = {team == TEAM_BLUE ? JJ2_SPRITE_FLAG_GAME_BLUE_FLAG_ON_STAFF
                                   : JJ2_SPRITE_FLAG_GAME_RED_FLAG_ON_STAFF,
                 WAVING_TICKS, false};
    return jj2_draw_pose(context, &pose, draw_tick(context), x, y);
}

void jj2_draw_carried_flag(DrawContext *context, const Player *player)
{
    const Jj2State *state = context->world->state;
    if (carries_flag(state, player)) {
        draw_flag(context, other_team(team_of(state, player_index(state, player))),
                  context->x - player->facing * BACK_PIXELS, context->y)
            ->mirrored = player->facing > 0;
    }
}

static void base_place(const World *world, Actor *self)
{
    (void)world;
    self->facing = event_param(self->event, 1, 1) ? -1 : 1;
}

static void base_draw(DrawContext *context, const Actor *self)
{
    Team team = (Team)team_of_base(self->event);
    Jj2DrawSprite *base = jj2_draw_actor(context, self);
    base->frame = team;
    base->frame_rule = JJ2_FRAME_HOLD;
    if (context->world->state->match.flag_carriers[team] == 0) {
        draw_flag(context, team, context->x, context->y)->mirrored = self->facing < 0;
    }
}

const ActorDef jj2_flag_base = {
    .name = "flag base",
    .traits = TRAIT_STANDS | TRAIT_VITAL,
    .body = {16, 24, BASE_FEET_PIXELS},
    ONE_POSE(JJ2_SPRITE_FLAG_GAME_BASE, 0, false),
    .place = base_place,
    .touch = base_touch,
    .draw = base_draw,
};

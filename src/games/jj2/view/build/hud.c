/* hud.c: the figures that the HUD shows. view/hud.c lays them out. */
#include "base/text.h"
#include "games/jj2/script/media/blobs.h"
#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/view/build/parts.h"

static Jj2Sprite face_of(const Player *player)
{
    static const Jj2Sprite rabbits[CHARACTER_COUNT] = {
        JJ2_SPRITE_HUD_FACE_JAZZ, JJ2_SPRITE_HUD_FACE_SPAZ, JJ2_SPRITE_HUD_FACE_LORI};
    static const Jj2Sprite forms[FORM_COUNT] = {
        [FORM_FROG] = JJ2_SPRITE_HUD_FACE_FROG,
        [FORM_CHARGING_BIRD] = JJ2_SPRITE_HUD_FACE_BLUE_BIRD,
        [FORM_SHOOTING_BIRD] = JJ2_SPRITE_HUD_FACE_GREEN_BIRD};
    return player->form == FORM_RABBIT ? rabbits[player->inventory.character] : forms[player->form];
}

static void fill_message(const Jj2Level *level, const Player *player, Jj2Hud *hud)
{
    if (player->text_ticks == 0) {
        return;
    }
    if (player->text == TEXT_COINS_MISSING) {
        text_format(hud->note, sizeof hud->note, "%d more coin%s needed", player->coins_missing,
                    player->coins_missing == 1 ? "" : "s");
        return;
    }
    hud->message = level->texts[player->text];
    hud->message_age_ticks = player->text_age_ticks;
    hud->message_ticks_left = player->text_ticks;
}

static void fill_from_scripts(const Jj2State *state, int32_t index, Jj2Hud *hud)
{
    const ScriptState *script = script_state_of(&state->script);
    const MediaPlayer *looks = jj2_player_looks(state, index);
    if (!script) {
        return;
    }
    hud->hidden_parts = looks->hidden_parts;
    hud->has_timer = script_player_in(&state->script, index)->timer_state != TIMER_STOPPED;
    hud->timer_ticks = script_player_in(&state->script, index)->timer_ticks;
    hud->lines = script->lines;
    if (looks->text_ticks > 0) {
        hud->message = jj2_blob_text(&state->script.media, BLOB_TEXT, (uint32_t)index);
        hud->message_age_ticks = SCRIPT_TEXT_TICKS - looks->text_ticks;
        hud->message_ticks_left = looks->text_ticks;
        hud->message_is_sized = true;
        hud->message_size = looks->text_size;
    }
}

void jj2_fill_hud(const World *world, const Player *player, Jj2Hud *hud)
{
    const Inventory *inventory = &player->inventory;
    const Exit *exit = &world->state->exit;
    *hud = (Jj2Hud){.shown = true,
                    .face = face_of(player),
                    .hearts = player->hearts,
                    .lives = inventory->lives,
                    .has_endless_lives = world->state->player_count > 1,
                    .score = inventory->score,
                    .coins = player->coins,
                    .weapon = inventory->weapon,
                    .wheel_open = holds(player, WARREN_BUTTON_WHEEL),
                    .gem_ticks_left = player->gem_shown_ticks,
                    .coin_ticks_left = player->coin_shown_ticks,
                    .gem_colour = player->gem_colour,
                    .shield_ticks_left = player->shield_ticks,
                    .sugar_rush_ticks_left = player->sugar_rush_ticks,
                    .tally_age_ticks = exit->taken && !exit->quick ? exit->age_ticks : 0,
                    .tally_bonus = jj2_gem_bonus(player),
                    .continues_left = inventory->continues,
                    .continue_age_ticks = player->mode == MODE_OUT ? player->mode_ticks + 1 : 0};
    hud->continue_seconds_left =
        (CONTINUE_OFFER_TICKS - player->mode_ticks + SECONDS(1) - 1) / SECONDS(1);
    for (int32_t colour = 0; colour < GEM_COLOURS; colour++) {
        hud->gems[colour] = inventory->gems[colour];
        hud->tally_gems[colour] =
            int_max(inventory->gems[colour] - inventory->gems_tallied[colour], 0);
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        bool has_it = weapon == WEAPON_BLASTER || inventory->ammo[weapon] > 0;
        bool is_endless = has_it && world->rules->weapons[weapon].is_endless;
        hud->ammo[weapon] = is_endless ? -1 : jj2_ammo_units(world, inventory, weapon);
        hud->weapon_icons[weapon] = jj2_weapon_icon(inventory, weapon);
    }
    jj2_boss_gauge(world->state, &hud->boss_health, &hud->boss_full_health);
    fill_message(&world->assets->stage.level, player, hud);
    fill_from_scripts(world->state, player_index(world->state, player), hud);
}

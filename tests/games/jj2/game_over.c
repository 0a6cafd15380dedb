#include "games/jj2/game_over.h"

#include "games/jj2/sim/state.h"

void jj2_put_player_out(void *state, int32_t score)
{
    Player *player = &((Jj2State *)state)->players[0];
    player->inventory.score = score;
    player->inventory.continues = 0;
    player->mode = MODE_OUT;
}

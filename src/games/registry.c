/* registry.c: the only file outside a game that names one.
 *
 * GAME(name) stands for the folder src/games/name, which defines `const Game name_game`, and whose
 * tools/ folder defines `const AssetTools name_tools`.
 */
#include "games/registry.h"

/* clang-format off */
#define FOR_EACH_GAME(GAME) \
    GAME(jj2) \
    GAME(cosmo) \
    GAME(romp)
/* clang-format on */

#define DECLARE_GAME(name) extern const Game name##_game;
#define LIST_GAME(name) &name##_game,

FOR_EACH_GAME(DECLARE_GAME)
const Game *const games[] = {FOR_EACH_GAME(LIST_GAME) NULL};

#ifdef WARREN_ASSET_TOOLS
#define DECLARE_TOOLS(name) extern const AssetTools name##_tools;
#define LIST_TOOLS(name) &name##_tools,

FOR_EACH_GAME(DECLARE_TOOLS)
const AssetTools *const asset_tools[] = {FOR_EACH_GAME(LIST_TOOLS) NULL};
#endif

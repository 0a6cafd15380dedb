/* game.c: jjCONTROLPOINT, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding controlpoint_rows[] = {
    {"const TEAM::Color controlTeam"},
    {"const int direction"},
    {"const string name"},
    {"const float xPos"},
    {"const int xTile"},
    {"const float yPos"},
    {"const int yTile"},
};

static const AsBinding global_rows[] = {
    {"const uint jjActiveGameTicks"},
    {"const bool jjAllowsFireball"},
    {"const bool jjAllowsMouseAim"},
    {"const bool jjAllowsReady"},
    {"const bool jjAllowsWalljump"},
    {"const bool jjAlwaysRunning"},
    {"const bool jjAutoWeaponChange"},
    {"jjPLAYER@ jjBottomFeeder"},
    {"jjCONTROLPOINT@ jjControlPoints[int]"},
    {"const bool jjDeactivatingBecauseOfDeath"},
    {"const bool jjDebugF10"},
    {"bool jjDelayGeneratedCrateOrigins"},
    {"int jjDifficulty"},
    {"int jjDifficultyNext"},
    {"const int jjDifficultyOrig"},
    {"const bool jjDoZombiesAlreadyExist"},
    {"bool jjEnabledASFunctions[int]"},
    {"const bool jjEnabledTeams[int]"},
    {"const int jjFPS"},
    {"const bool jjFriendlyFire"},
    {"const GAME::Connection jjGameConnection"},
    {"const GAME::Custom jjGameCustom"},
    {"const GAME::Mode jjGameMode"},
    {"const GAME::State jjGameState"},
    {"const int jjGameTicks"},
    {"string jjHelpStrings[int]"},
    {"const bool jjIsAdmin"},
    {"const bool jjIsServer"},
    {"const bool jjIsTSF"},
    {"const bool jjKey[int]"},
    {"uint8 jjKeyChat"},
    {"const string jjLevelFileName"},
    {"string jjLevelName"},
    {"const int jjMaxHealth"},
    {"const int jjMaxScore"},
    {"const bool jjMouseAim"},
    {"const int jjMouseX"},
    {"const int jjMouseY"},
    {"const bool jjNoBlink"},
    {"const bool jjNoMovement"},
    {"const bool jjQuirks"},
    {"const int jjRenderFrame"},
    {"const uint jjScriptModuleID"},
    {"const bool jjShowMaxHealth"},
    {"const int jjStartHealth"},
    {"const bool jjStrongPowerups"},
    {"bool jjSugarRushAllowed"},
    {"const int jjTeamScore[int]"},
    {"jjPLAYER@ jjTokenOwner"},
    {"bool jjWarpsTransmuteCoins"},
    {"float jjCos(uint angle)"},
    {"void jjEnableEachASFunction()"},
    {"void jjNxt(bool warp = false, bool fast = false)"},
    {"void jjNxt(const string &in filename = \"\", bool warp = false, bool fast = false)"},
    {"uint jjRandom()"},
    {"float jjSin(uint angle)"},
    {"uint64 jjUnixTimeMs()"},
    {"uint64 jjUnixTimeSec()"},
};

static const AsHostType types[] = {
    {"jjCONTROLPOINT", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjCONTROLPOINT", controlpoint_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_game_part = {PART_TABLES(tables), PART_TYPES(types)};

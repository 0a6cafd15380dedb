#include "games/romp/tools/tools.h"

const GameTools romp_tools = {0};

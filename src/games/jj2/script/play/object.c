/* object.c: jjOBJ, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding obj_rows[] = {
    {"int age"},
    {"int animSpeed"},
    {"jjBEHAVIOR behavior"},
    {"HANDLING::Bullet bulletHandling"},
    {"bool causesRicochet"},
    {"int counter"},
    {"uint8 counterEnd"},
    {"int creator"},
    {"int creatorID"},
    {"CREATOR::Type creatorType"},
    {"bool deactivates"},
    {"int8 direction"},
    {"uint8 doesHurt"},
    {"int8 energy"},
    {"uint8 eventID"},
    {"uint8 freeze"},
    {"const bool isActive"},
    {"bool isBlastable"},
    {"bool isFreezable"},
    {"bool isTarget"},
    {"uint8 justHit"},
    {"STATE::State oldState"},
    {"HANDLING::Player playerHandling"},
    {"uint16 points"},
    {"int8 noHit"},
    {"const uint16 objectID"},
    {"uint8 objType"},
    {"bool scriptedCollisions"},
    {"int special"},
    {"STATE::State state"},
    {"bool triggersTNT"},
    {"int var[int]"},
    {"float xAcc"},
    {"float xOrg"},
    {"float xPos"},
    {"float xSpeed"},
    {"float yAcc"},
    {"float yPos"},
    {"float yOrg"},
    {"float ySpeed"},
    {"void behave(jjBEHAVIOR behavior = BEHAVIOR::DEFAULT, bool draw = true)"},
    {"void bePlatform(float xOld, float yOld, int width = 0, int height = 0)"},
    {"int beSolid(bool shouldCheckForStompingLocalPlayers = false)"},
    {"void blast(int maxDistance, bool blastObjects)"},
    {"void clearPlatform()"},
    {"void deactivate()"},
    {"void delete()"},
    {"bool doesCollide(const jjOBJ@ object, bool always = false) const"},
    {"bool doesCollide(const jjPLAYER@ player, bool always = false) const"},
    {"int findNearestPlayer(int maxDistance) const"},
    {"int findNearestPlayer(int maxDistance, int &out foundDistance) const"},
    {"int fireBullet(OBJECT::Object eventID) const"},
    {"void grantPickup(jjPLAYER@ player, int frequency) const"},
    {"void objectHit(jjOBJ@ target, HANDLING::Player playerHandling)"},
    {"void pathMovement()"},
    {"void putOnGround(bool precise = false)"},
    {"bool ricochet()"},
    {"int unfreeze(int style)"},
};

static const AsBinding global_rows[] = {
    {"const int jjObjectCount"},
    {"const int jjObjectMax"},
    {"jjOBJ@ jjObjectPresets[int]"},
    {"jjOBJ@ jjObjects[int]"},
    {"int jjAddObject(uint8 eventID, float xPixel, float yPixel, uint16 creatorID = 0, "
     "CREATOR::Type creatorType = CREATOR::OBJECT, jjBEHAVIOR behavior = BEHAVIOR::DEFAULT)"},
    {"void jjDeleteObject(int objectID)"},
    {"void jjKillObject(int objectID)"},
};

static const AsHostType types[] = {
    {"jjOBJ", AS_INDEX, .count = OBJECT_HANDLES},
};

static const AsTable tables[] = {
    TABLE("jjOBJ", obj_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_object_part = {PART_TABLES(tables), PART_TYPES(types)};

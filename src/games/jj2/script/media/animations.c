/* animations.c: jjANIMSET, jjANIMATION, jjANIMFRAME, ANIM, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding animset_rows[] = {
    {"uint opImplConv() const"},
    {"uint firstAnim"},
    {"jjANIMSET@ allocate(const array<uint> &in frameCounts)"},
    {"jjANIMSET@ load(uint fileSetID = 2048, const string &in filename = \"\", int "
     "firstAnimToOverwrite = -1, int firstFrameToOverwrite = -1)"},
    {"jjANIMSET@ load(const jjPIXELMAP &in spriteSheet, uint frameWidth, uint frameHeight, uint "
     "frameSpacingX = 0, uint frameSpacingY = 0, uint startX = 0, uint startY = 0, const "
     "array<int> &in coldSpotYOffsets = array<int>(), int firstAnimToOverwrite = -1, int "
     "firstFrameToOverwrite = -1)"},
};

static const AsBinding animation_rows[] = {
    {"jjANIMATION& opAssign(const jjANIMATION &in animation)"},
    {"uint opImplConv() const"},
    {"uint firstFrame"},
    {"int16 fps"},
    {"uint16 frameCount"},
    {"bool save(const string &in filename, const jjPAL &in palette = jjPalette) const"},
    {"bool load(const string &in filename, int hotSpotX, int hotSpotY, int coldSpotYOffset = 0, "
     "int firstFrameToOverwrite = -1)"},
};

static const AsBinding animframe_rows[] = {
    {"jjANIMFRAME& opAssign(const jjANIMFRAME &in animFrame)"},
    {"int16 coldSpotX"},
    {"int16 coldSpotY"},
    {"int16 gunSpotX"},
    {"int16 gunSpotY"},
    {"const uint16 height"},
    {"int16 hotSpotX"},
    {"int16 hotSpotY"},
    {"bool transparent"},
    {"const uint16 width"},
    {"bool doesCollide(int xPos, int yPos, int direction, const jjANIMFRAME@ frame2, int xPos2, "
     "int yPos2, int direction2, bool always = false) const"},
};

static const AsBinding global_rows[] = {
    {"jjANIMATION@ jjAnimations[int]"},
    {"jjANIMFRAME@ jjAnimFrames[int]"},
    {"jjANIMSET@ jjAnimSets[int]"},
};

static const AsBinding anim_rows[] = {
    {"const ANIM::Set CUSTOM[uint8]"},
};

static const AsHostType types[] = {
    {"jjANIMSET", AS_INDEX, .count = 1},
    {"jjANIMATION", AS_INDEX, .count = 1},
    {"jjANIMFRAME", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjANIMSET", animset_rows),
    TABLE("jjANIMATION", animation_rows),
    TABLE("jjANIMFRAME", animframe_rows),
    TABLE(NULL, global_rows),
    TABLE("ANIM", anim_rows),
};

const ScriptPart jj2_script_animations_part = {PART_TABLES(tables), PART_TYPES(types)};

/* sound.c: globals. */
#include "games/jj2/script/binding.h"

static const AsBinding global_rows[] = {
    {"int jjEcho"},
    {"const bool jjMusicActive"},
    {"const string jjMusicFileName"},
    {"const int jjMusicVolume"},
    {"const bool jjSoundEnabled"},
    {"const bool jjSoundFXActive"},
    {"const int jjSoundFXVolume"},
    {"int jjGetModOrder()"},
    {"int jjGetModRow()"},
    {"int jjGetModSpeed()"},
    {"int jjGetModTempo()"},
    {"bool jjMusicLoad(string filename, bool forceReload = false, bool temporary = false)"},
    {"void jjMusicPause()"},
    {"void jjMusicPlay()"},
    {"void jjMusicResume()"},
    {"void jjMusicStop()"},
    {"void jjSample(float xPixel, float yPixel, SOUND::Sample sample, int volume = 63, int "
     "frequency = 0)"},
    {"bool jjSampleIsLoaded(SOUND::Sample sample)"},
    {"bool jjSampleLoad(SOUND::Sample sample, string &in filename)"},
    {"int jjSampleLooped(float xPixel, float yPixel, SOUND::Sample sample, int channel, int volume "
     "= 63, int frequency = 0)"},
    {"void jjSamplePriority(SOUND::Sample sample)"},
    {"void jjSetModPosition(int order, int row, bool reset)"},
    {"void jjSetModSpeed(uint8 speed)"},
    {"void jjSetModTempo(uint8 tempo)"},
    {"void jjSlideModChannelVolume(int channel, float volume, int milliseconds)"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_sound_part = {PART_TABLES(tables)};

#include "games/cosmo/formats/names.h"

#include "base/text.h"

#include <string.h>

void cosmo_map_name(uint8_t episode, uint8_t level, char name[ENTRY_NAME_BYTES])
{
    if (level_is_bonus(level)) {
        /* Each episode has two bonus maps, the small one first. */
        int number = level_role(level) == LEVEL_SMALL_BONUS ? 2 * episode - 1 : 2 * episode;
        text_format(name, ENTRY_NAME_BYTES, "BONUS%d.MNI", number);
    } else {
        text_format(name, ENTRY_NAME_BYTES, "%c%d.MNI", 'A' + episode - 1, level_map_number(level));
    }
}

bool cosmo_parse_map_name(const char *name, uint8_t *episode, uint8_t *level)
{
    if (!text_ends_with_nocase(name, ".MNI")) {
        return false;
    }
    for (int i = 0; i < COSMO_EPISODES * LEVEL_COUNT; i++) {
        uint8_t its_episode = (uint8_t)(i / LEVEL_COUNT + 1);
        uint8_t its_level = (uint8_t)(i % LEVEL_COUNT);
        char candidate[ENTRY_NAME_BYTES];
        cosmo_map_name(its_episode, its_level, candidate);
        if (text_equal_nocase(name, candidate)) {
            *episode = its_episode;
            *level = its_level;
            return true;
        }
    }
    return false;
}

const char *cosmo_parse_episode_file(const char *name, uint8_t *episode)
{
    char stem[sizeof "COSMO1."];
    text_copy(stem, sizeof stem, name);
    for (int number = 1; number <= COSMO_EPISODES; number++) {
        char candidate[sizeof stem];
        text_format(candidate, sizeof candidate, "COSMO%d.", number);
        if (text_equal_nocase(stem, candidate)) {
            *episode = (uint8_t)number;
            return name + strlen(stem);
        }
    }
    return NULL;
}

bool cosmo_is_save_ending(const char *ending)
{
    char letters[sizeof "SV"];
    text_copy(letters, sizeof letters, ending);
    return strlen(ending) == 3 && text_equal_nocase(letters, "SV") &&
           strchr("123456789Tt", ending[2]);
}

const char *cosmo_backdrop_name(uint8_t number)
{
    static const char *const names[] = {
        "BDBLANK.MNI",  "BDPIPE.MNI",   "BDREDSKY.MNI", "BDROCKTK.MNI", "BDJUNGLE.MNI",
        "BDSTAR.MNI",   "BDWIERD.MNI",  "BDCAVE.MNI",   "BDICE.MNI",    "BDSHRUM.MNI",
        "BDTECHMS.MNI", "BDNEWSKY.MNI", "BDSTAR2.MNI",  "BDSTAR3.MNI",  "BDFOREST.MNI",
        "BDMOUNTN.MNI", "BDGUTS.MNI",   "BDBRKTEC.MNI", "BDCLOUDS.MNI", "BDFUTCTY.MNI",
        "BDICE2.MNI",   "BDCLIFF.MNI",  "BDSPOOKY.MNI", "BDCRYSTL.MNI", "BDCIRCUT.MNI",
        "BDCIRCPC.MNI",
    };
    return number < COUNT_OF(names) ? names[number] : NULL;
}

const char *cosmo_music_name(uint8_t number)
{
    static const char *const names[] = {
        "MCAVES.MNI",  "MSCARRY.MNI",  "MBOSS.MNI",   "MRUNAWAY.MNI", "MCIRCUS.MNI",
        "MTEKWRD.MNI", "MEASYLEV.MNI", "MROCKIT.MNI", "MHAPPY.MNI",   "MDEVO.MNI",
        "MDADODA.MNI", "MBELLS.MNI",   "MDRUMS.MNI",  "MBANJO.MNI",   "MEASY2.MNI",
        "MTECK2.MNI",  "MTECK3.MNI",   "MTECK4.MNI",  "MZZTOP.MNI",
    };
    return number < COUNT_OF(names) ? names[number] : NULL;
}

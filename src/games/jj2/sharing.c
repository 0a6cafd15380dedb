#include "games/jj2/sharing.h"

#include "base/bytes.h"
#include "base/text.h"

#include <string.h>

/* A kind of file, and the names before that ending which the original's editions have. Each name
 * has a space on both sides, and '#' stands for a digit. They were checked against the names that
 * the MLLE editor leaves out of the level packs that it makes. */
static const struct {
    const char *ending, *originals;
} kinds[] = {
    {".j2l",
     " abattle# arace# battle# battlea beach beach# capture# carrot# carrot#n castle# "
     "castle#n colon# damn damn# diam# diamsecr easter# ending garglair haunted# hell hell# "
     "jung# labrat# medivo# psych# race# share# sharect# sharectf sharetrs town# trainer "
     "treasur# tube# xmas# "},
    {".j2t", " beach beach# carrot# carrot#n castle# castle#n colon# damn# diam# easter easter## "
             "hauntedh# inferno# infernon jungle# labrat# labrat#n medivo medivo# newhaunt psych# "
             "town# tube tubenite xmas# "},
    {".j2b",
     " beach bonus# boss# carrotus castle colony dang diamond ending fastrack freeze funkyg "
     "hell intro jungle labrat medivo medivo# menu order tubelec water whare "},
    {".j2a", " anims animssw "},
    {".it", " city#g easter haunted "},
    {".mod", " #ddemo "},
    {".s3m"},
    {".xm"},
    {".mo3"},
    {".mptm"},
    {".ogg"},
    {".mp3"},
    {".flac"},
    {".wav"},
    {".png"},
    {".pal"},
    {".asdat"},
    {".j2as"},
    {".asc"},
    {".mut"},
    {".tmx"},
    {".tmj"},
    {".tsx"},
    {".tsj"},
    {".tx"},
    {".tj"},
};

static bool is_listed(const char *names, const char *stem, size_t length)
{
    enum { WORD_MAX_BYTES = 16 };
    char word[WORD_MAX_BYTES] = " ";
    if (length + 3 > sizeof word) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        char letter = stem[i];
        if (letter >= '0' && letter <= '9') {
            letter = '#';
        } else if (letter >= 'A' && letter <= 'Z') {
            letter = (char)(letter - 'A' + 'a');
        }
        word[i + 1] = letter;
    }
    word[length + 1] = ' ';
    return strstr(names, word) != NULL;
}

bool jj2_may_share(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (text_ends_with_nocase(name, kinds[i].ending)) {
            return !kinds[i].originals ||
                   !is_listed(kinds[i].originals, name, strlen(name) - strlen(kinds[i].ending));
        }
    }
    return false;
}

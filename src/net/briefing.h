/* briefing.h: what a host tells its guests of the level that is in play or comes next, with the
 * files that they need for it. A zeroed Briefing is empty. The owner calls briefing_free. */
#pragma once

#include "game_api/seat_choice.h"
#include "net/auth.h"
#include "runtime/session/session.h"

/* A guest's wishes for them all fit one packet. Any more are not offered, and are checked only when
 * the match is joined. */
enum { BRIEFING_MAX_FILES = 1000 };

/* No more than this is ever offered, or taken. */
#define OFFERED_FILE_MAX_BYTES (32 * MIB)
#define OFFER_MAX_BYTES (128 * MIB)

typedef struct {
    DataFile data;
    bool is_optional; /* Play does not depend on it, so any file of its name will do. */
    bool is_offered;
    AuthToken digest; /* Of an offered file. DataFile's own hash is quick, but can be forged. */
    Bytes bytes;      /* Of an offered file, on the host. */
} BriefedFile;

typedef struct {
    const Game *game;
    char level[LEVEL_NAME_MAX_BYTES], title[TITLE_MAX_BYTES];
    Setup setup;
    /* What these files call the characters that a player can choose. */
    char characters[SEAT_CHARACTERS_MAX][OPTION_TEXT_MAX_BYTES];
    uint8_t character_count;
    uint8_t quorum; /* How many people the match waits for. The host fills this in. */
    BriefedFile *files;
    size_t file_count;
    uint64_t files_id; /* The same for as long as the list of files is. Never 0. */
    Arena arena;
} Briefing;

/* Of a session's present level. `names` are its Catalogue's, or NULL. */
bool briefing_make(Briefing *briefing, const Session *session, const ChoiceName *names,
                   Error *error);
void briefing_write(const Briefing *briefing, Writer *out);
/* From untrusted bytes. A file counts as offered only if its name and size are fit to be taken. */
bool briefing_read(Briefing *briefing, Reader *in, const Search *search, Error *error);
void briefing_free(Briefing *briefing);

AuthToken briefing_digest(Bytes file);

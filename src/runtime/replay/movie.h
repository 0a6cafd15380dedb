/* movie.h: a run whose inputs can be edited anywhere, as tool-assisted runners do.
 *
 * The movie holds every input, and its run records as many of them as have been simulated since the
 * last edit. The session stands at the playhead. Inputs are numbered by the tick that they lead to,
 * from 1. Whatever gives false with an error has changed no input.
 */
#pragma once

#include "runtime/replay/run.h"

enum { MOVIE_MAX_TICKS = 1 << 22 }; /* 16 hours at 70 ticks a second. */

typedef ARRAY_OF(uint32_t) TickList;

/* Puts `inputs`, which has one for each player and tick, in place of `removed` ticks. */
typedef struct {
    uint32_t first, removed;
    const WarrenInput *inputs; /* NULL for nothing pressed. */
    uint32_t added;
    bool joins_last; /* It is undone together with the edit before it. */
} Splice;

/* Each owns its inputs, and takes an edit back. */
typedef ARRAY_OF(Splice) SpliceStack;

typedef struct {
    Run *run; /* Borrowed. Move it only through the movie. */
    InputList inputs;
    TickList finishes;          /* The simulated ticks that finished a level. */
    TickList original_finishes; /* The same, as the movie was opened. */
    bool game_ends;             /* It is won or lost at the last simulated tick. */
    SpliceStack undo, redo;
    uint32_t version; /* Rises with every change of the inputs. */
} Movie;

/* Makes the run live and marks it, finishes its replay file, and simulates it afresh. The playhead
 * is where the run was. The caller calls movie_free either way. */
bool movie_open(Movie *movie, Run *run, Error *error);
/* The run stays live, at the playhead. */
void movie_free(Movie *movie);

uint32_t movie_length(const Movie *movie);
uint32_t movie_playhead(const Movie *movie);
/* One for each player. The tick is from 1 to the length. */
const WarrenInput *movie_inputs(const Movie *movie, uint32_t tick);

/* Goes as near to the tick as the inputs and the game reach, silently. */
bool movie_seek(Movie *movie, uint32_t tick, Error *error);
/* One tick on, with sound. False at the end. */
bool movie_step(Movie *movie);
/* Whether nothing is left to simulate; and some more of that, which leaves the playhead alone. */
bool movie_is_simulated(const Movie *movie);
bool movie_simulate(Movie *movie, uint32_t max_ticks, Error *error);

/* The playhead keeps its tick, and shows the new course. A splice that begins past the end is
 * reached by ticks with nothing pressed. */
bool movie_splice(Movie *movie, Splice splice, Error *error);
/* The same for all of the inputs. */
bool movie_replace(Movie *movie, const InputList *inputs, Error *error);
/* Each sets `tick` to where the change began, or to 0 if there was none to make. */
bool movie_undo(Movie *movie, uint32_t *tick, Error *error);
bool movie_redo(Movie *movie, uint32_t *tick, Error *error);

/* Simulates to the end, and writes that. Inputs after the game's end are left out. */
bool movie_write_replay(Movie *movie, const char *path, Error *error);
/* Every input, in the form of input_text.h. */
void movie_write_text(const Movie *movie, Writer *out);

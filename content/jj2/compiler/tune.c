#include "compiler/tune.h"

#include "base/fix.h"
#include "base/text.h"
#include "compiler/build.h"
#include "compiler/module.h"

#include <string.h>

enum {
    MAX_PHRASES = 32,
    MAX_PHRASE_ROWS = 256,
    OCTAVE = 12,
    CHORD_NOTES = 3,
    ECHO_CHANNEL = CHORD_NOTES,
    CHANNELS_PER_VOICE = CHORD_NOTES + 1,
};

/* One word for each row; NULL where the last goes on. */
typedef struct {
    const char *name;
    const char *words[MAX_PHRASE_ROWS];
    int32_t row_count;
} Phrase;

typedef struct {
    const char *name;
    int32_t octave, volume, echo_rows;
} Voice;

typedef struct {
    int32_t root; /* Semitones above C. */
    bool minor;
} Chord;

typedef struct {
    Module module;
    int32_t bar_rows;
    Voice voices[MODULE_MAX_INSTRUMENTS]; /* Each has the instrument of the same number. */
    Phrase phrases[MAX_PHRASES];
    Chord chords[MODULE_MAX_ROWS];
} Tune;

/* With `adding`, a name that is new gets an empty phrase. */
static Phrase *phrase_named(Tune *tune, const char *name, bool adding)
{
    for (Phrase *phrase = tune->phrases; phrase < tune->phrases + MAX_PHRASES; phrase++) {
        if (phrase->name && strcmp(phrase->name, name) == 0) {
            return phrase;
        }
        if (!phrase->name && adding) {
            phrase->name = name;
            return phrase;
        }
    }
    build_fail(adding ? "there is no room for '%s'" : "there is no phrase '%s'", name);
}

/* NAME: WORD... | WORD...   The words of each bar share its rows evenly. */
static void read_phrase(Tune *tune, const Lines *lines)
{
    char *name = lines->words[0];
    name[strcspn(name, ":")] = '\0';
    Phrase *phrase = phrase_named(tune, name, true);
    for (size_t first = 1; first < lines->word_count; first++) {
        size_t count = 0;
        while (first + count < lines->word_count && build_word(lines, first + count)[0] != '|') {
            count++;
        }
        if (count == 0 || (size_t)tune->bar_rows % count != 0) {
            build_fail("%zu words cannot share a bar of %d rows", count, tune->bar_rows);
        }
        if (phrase->row_count + tune->bar_rows > MAX_PHRASE_ROWS) {
            build_fail("a phrase has at most %d rows", MAX_PHRASE_ROWS);
        }
        for (size_t i = 0; i < count; i++, first++) {
            const char *word = lines->words[first];
            phrase->words[phrase->row_count] = word[0] == '-' ? NULL : word;
            phrase->row_count += tune->bar_rows / (int32_t)count;
        }
    }
}

/* voice NAME INSTRUMENT OCTAVE VOLUME PAN [ECHO_ROWS] */
static void read_voice(Tune *tune, const Lines *lines)
{
    enum { MIDDLE = MODULE_PAN_RIGHT / 2, CHORD_SPREAD = 8 };
    Module *module = &tune->module;
    if (module->instrument_count == MODULE_MAX_INSTRUMENTS) {
        build_fail("a tune has at most %d voices", MODULE_MAX_INSTRUMENTS);
    }
    size_t index = module->instrument_count++;
    module->instruments[index] = synth_instrument(build_word(lines, 2));
    tune->voices[index] = (Voice){lines->words[1], build_int(lines, 3, 1, 7),
                                  build_int(lines, 4, 1, MODULE_FULL_VOLUME),
                                  lines->word_count > 6 ? build_int(lines, 6, 1, 8) : 0};
    int32_t pan = build_int(lines, 5, CHORD_SPREAD - MIDDLE, MIDDLE - CHORD_SPREAD);
    int32_t pans[CHANNELS_PER_VOICE] = {pan, pan - CHORD_SPREAD, pan + CHORD_SPREAD,
                                        (pan < 0 ? 3 : -3) * CHORD_SPREAD};
    for (size_t i = 0; i < CHANNELS_PER_VOICE; i++) {
        module->pans[index * CHANNELS_PER_VOICE + i] = (uint8_t)(MIDDLE + pans[i]);
    }
}

/* Reads a letter and its 's' for sharp or 'b' for flat, as semitones above C. */
static int32_t take_pitch(const char **word)
{
    static const char scale[] = "C D EF G A B";
    const char *letter = strchr(scale, **word);
    if (!letter) {
        build_fail("'%s' is not a note or a chord", *word);
    }
    ++*word;
    int32_t pitch = (int32_t)(letter - scale);
    if (**word == 's' || **word == 'b') {
        pitch += **word == 's' ? 1 : -1;
        ++*word;
    }
    return pitch;
}

/* Degrees 1, 3 and 5 are the chord, and 8 to 12 the same an octave higher. */
static int32_t degree_note(const Voice *voice, Chord chord, int32_t degree)
{
    enum { STEPS = 7, HIGHEST_ROOT = 6 };
    static const int8_t scales[2][STEPS] = {{0, 2, 4, 5, 7, 9, 11}, {0, 2, 3, 5, 7, 8, 10}};
    int32_t root = chord.root > HIGHEST_ROOT ? chord.root - OCTAVE : chord.root;
    return (voice->octave + (degree - 1) / STEPS) * OCTAVE + root +
           scales[chord.minor][(degree - 1) % STEPS];
}

static int32_t note_of(const char *word, const Voice *voice, Chord chord)
{
    enum { HIGHEST_DEGREE = 15 };
    int32_t number = 0;
    if (word[0] == 'x' || word[0] == 'o') {
        return voice->octave * OCTAVE;
    }
    if (text_parse_int(word, 1, HIGHEST_DEGREE, &number)) {
        return degree_note(voice, chord, number);
    }
    const char *octave = word;
    int32_t pitch = take_pitch(&octave);
    if (!text_parse_int(octave, 1, 8, &number)) {
        build_fail("'%s' has no octave from 1 to 8", word);
    }
    return number * OCTAVE + pitch;
}

static void play_word(Tune *tune, size_t index, int32_t row, const char *word)
{
    const Voice *voice = &tune->voices[index];
    ModuleCell *cells = &tune->module.cells[row][index * CHANNELS_PER_VOICE];
    /* Notes off the beat are a little softer, and an 'o' much softer. */
    int32_t percent = 100;
    if (word[0] == 'o') {
        percent = 50;
    } else if (row % 4 != 0) {
        percent = 85;
    }
    for (int32_t i = 0; i < CHORD_NOTES; i++) {
        int32_t note = MODULE_NOTE_OFF;
        if (word[0] == '*') {
            note = degree_note(voice, tune->chords[row], 1 + 2 * i);
        } else if (i == 0 && word[0] != '.') {
            note = note_of(word, voice, tune->chords[row]);
        } else if (i > 0 && word[0] != '.') {
            return;
        }
        cells[i] = (ModuleCell){(uint8_t)note, (uint8_t)(index + 1),
                                (uint8_t)(voice->volume * percent / 100)};
    }
}

/* The phrase that a `play` line gives a voice, or NULL. */
static const Phrase *phrase_for(Tune *tune, const Lines *lines, const Voice *voice)
{
    size_t length = strlen(voice->name);
    for (size_t i = 2; i < lines->word_count; i++) {
        const char *word = build_word(lines, i);
        if (strncmp(word, voice->name, length) == 0 && word[length] == '=') {
            return phrase_named(tune, word + length + 1, false);
        }
    }
    return NULL;
}

/* play CHORDS VOICE=PHRASE...   Phrases repeat for as long as the chords last. */
static void read_play(Tune *tune, const Lines *lines)
{
    const Phrase *chords = phrase_named(tune, build_word(lines, 1), false);
    int32_t first = tune->module.row_count;
    tune->module.row_count += chords->row_count;
    if (tune->module.row_count > MODULE_MAX_ROWS) {
        build_fail("a tune has at most %d rows", MODULE_MAX_ROWS);
    }
    Chord chord = {0};
    for (int32_t row = 0; row < chords->row_count; row++) {
        const char *word = chords->words[row];
        if (word) {
            chord.root = take_pitch(&word);
            chord.minor = *word == 'm';
        }
        tune->chords[first + row] = chord;
    }
    size_t playing = 0;
    for (size_t i = 0; i < tune->module.instrument_count; i++) {
        const Phrase *phrase = phrase_for(tune, lines, &tune->voices[i]);
        if (phrase) {
            playing++;
        }
        play_word(tune, i, first, ".");
        for (int32_t row = 0; phrase && row < chords->row_count; row++) {
            const char *word = phrase->words[row % int_max(phrase->row_count, 1)];
            if (word) {
                play_word(tune, i, first + row, word);
            }
        }
    }
    if (playing != lines->word_count - 2) {
        build_fail("each word after the chords must be VOICE=PHRASE, for a different voice");
    }
}

/* The echo of the tune's end falls on its start, so that the loop has no seam. */
static void add_echoes(Tune *tune)
{
    Module *module = &tune->module;
    for (size_t i = 0; i < module->instrument_count; i++) {
        int32_t delay = tune->voices[i].echo_rows;
        for (int32_t row = 0; delay > 0 && row < module->row_count; row++) {
            ModuleCell cell = module->cells[row][i * CHANNELS_PER_VOICE];
            cell.volume = (uint8_t)(cell.volume * 3 / 10);
            module
                ->cells[(row + delay) % module->row_count][i * CHANNELS_PER_VOICE + ECHO_CHANNEL] =
                cell;
        }
    }
}

static void read_line(Tune *tune, const Lines *lines)
{
    const char *word = lines->words[0];
    if (strchr(word, ':')) {
        read_phrase(tune, lines);
    } else if (strcmp(word, "title") == 0) {
        tune->module.title = build_word(lines, 1);
    } else if (strcmp(word, "tempo") == 0) {
        tune->module.beats_per_minute = build_int(lines, 1, 32, UINT8_MAX);
        tune->bar_rows = 4 * build_int(lines, 2, 2, 4);
    } else if (strcmp(word, "voice") == 0) {
        read_voice(tune, lines);
    } else if (strcmp(word, "play") == 0) {
        read_play(tune, lines);
    } else {
        build_fail("a tune has no '%s'", word);
    }
}

void tune_compile(const char *file)
{
    Tune *tune = BUILD_NEW(Tune, 1);
    Lines lines;
    build_lines(build_read(file), &lines);
    while (lines_next(&lines)) {
        build_blame(file, lines.number);
        read_line(tune, &lines);
    }
    build_blame(file, 0);
    if (!tune->module.title || tune->module.row_count == 0) {
        build_fail("a tune needs a title, a tempo and something to play");
    }
    add_echoes(tune);
    Writer out = {0};
    module_write(&tune->module, &out);
    build_write(build_stem(file), ".it", &out);
}

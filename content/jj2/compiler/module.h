/* module.h: writes a grid of notes as an Impulse Tracker module, which any tracker opens. */
#pragma once

#include "base/writer.h"
#include "compiler/synth.h"

enum {
    MODULE_CHANNELS = 64,
    MODULE_MAX_INSTRUMENTS = 16,
    MODULE_MAX_ROWS = 2048,
    MODULE_PATTERN_ROWS = 64,
    MODULE_FULL_VOLUME = 64,
    MODULE_PAN_RIGHT = 64,
    MODULE_HIGHEST_NOTE = 119,
    MODULE_C5 = 60,
    MODULE_NOTE_OFF = 255,
};

typedef struct {
    uint8_t note;       /* In semitones; 0 for nothing. */
    uint8_t instrument; /* From 1. */
    uint8_t volume;
} ModuleCell;

typedef struct {
    const char *title;
    int32_t beats_per_minute; /* A beat is four rows. */
    const Instrument *instruments[MODULE_MAX_INSTRUMENTS];
    size_t instrument_count;
    uint8_t pans[MODULE_CHANNELS];
    int32_t row_count;
    ModuleCell cells[MODULE_MAX_ROWS][MODULE_CHANNELS];
} Module;

void module_write(const Module *module, Writer *out);

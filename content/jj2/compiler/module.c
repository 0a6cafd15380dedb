#include "compiler/module.h"

#include "base/fix.h"
#include "compiler/real.h"

enum { NAME_BYTES = 26, FILE_NAME_BYTES = 12, TICKS_PER_ROW = 6, TICKS_PER_BEAT = 24 };

static void write_header(const Module *module, uint16_t pattern_count, Writer *out)
{
    enum {
        VERSION = 0x0214,
        STEREO_INSTRUMENTS_LINEAR_SLIDES = 1 | 4 | 8,
        FULL_GLOBAL_VOLUME = 128,
        MIX_VOLUME = 64,
        FULL_SEPARATION = 128,
        END_OF_ORDERS = 255,
    };
    writer_text(out, "IMPM", 4);
    writer_text(out, module->title, NAME_BYTES);
    writer_u16le(out, 0);
    writer_u16le(out, (uint16_t)(pattern_count + 1));
    writer_u16le(out, (uint16_t)module->instrument_count);
    writer_u16le(out, (uint16_t)module->instrument_count); /* Each has one sample. */
    writer_u16le(out, pattern_count);
    writer_u16le(out, VERSION);
    writer_u16le(out, VERSION);
    writer_u16le(out, STEREO_INSTRUMENTS_LINEAR_SLIDES);
    writer_u16le(out, 0);
    writer_u8(out, FULL_GLOBAL_VOLUME);
    writer_u8(out, MIX_VOLUME);
    writer_u8(out, TICKS_PER_ROW);
    writer_u8(out, (uint8_t)module->beats_per_minute);
    writer_u8(out, FULL_SEPARATION);
    writer_extend(out, 11); /* No pitch wheel and no message. */
    writer_put(out, module->pans, MODULE_CHANNELS);
    for (size_t i = 0; i < MODULE_CHANNELS; i++) {
        writer_u8(out, MODULE_FULL_VOLUME);
    }
    for (size_t i = 0; i < pattern_count; i++) {
        writer_u8(out, (uint8_t)i);
    }
    writer_u8(out, END_OF_ORDERS);
}

/* A note that is released, or followed by another, fades. */
static void write_instrument(const Module *module, size_t index, Writer *out)
{
    enum {
        OLD_NOTE_FADES = 3,
        WHOLE_FADE = 1024,
        FASTEST_FADE = 256,
        FULL_GLOBAL_VOLUME = 128,
        CHANNELS_OWN_PAN = 128,
        ENVELOPES_BYTES = 3 * 82 + 4,
    };
    const Instrument *instrument = module->instruments[index];
    double ticks = instrument->release_seconds * module->beats_per_minute * TICKS_PER_BEAT / 60;
    writer_text(out, "IMPI", 4 + FILE_NAME_BYTES + 1);
    writer_u8(out, OLD_NOTE_FADES);
    writer_extend(out, 2);
    writer_u16le(out, (uint16_t)int_min(real_round(WHOLE_FADE / real_max(ticks, 1)), FASTEST_FADE));
    writer_u8(out, 0);
    writer_u8(out, MODULE_C5);
    writer_u8(out, FULL_GLOBAL_VOLUME);
    writer_u8(out, CHANNELS_OWN_PAN | MODULE_PAN_RIGHT / 2);
    writer_extend(out, 6);
    writer_text(out, instrument->name, NAME_BYTES);
    writer_extend(out, 6); /* No filter and no MIDI. */
    for (size_t note = 0; note <= MODULE_HIGHEST_NOTE; note++) {
        writer_u8(out, (uint8_t)note);
        writer_u8(out, (uint8_t)(index + 1));
    }
    writer_extend(out, ENVELOPES_BYTES);
}

static void write_sample(const Instrument *instrument, Writer *out)
{
    enum { PRESENT_16_BIT = 1 | 2, LOOPS = 16, SIGNED = 1 };
    const double c5_hz = 523.2511;
    const Sample *sample = &instrument->sample;
    writer_text(out, "IMPS", 4 + FILE_NAME_BYTES + 1);
    writer_u8(out, MODULE_FULL_VOLUME);
    writer_u8(out, PRESENT_16_BIT | (sample->loop_end > 0 ? LOOPS : 0));
    writer_u8(out, MODULE_FULL_VOLUME);
    writer_text(out, instrument->name, NAME_BYTES);
    writer_u8(out, SIGNED);
    writer_u8(out, MODULE_PAN_RIGHT / 2);
    writer_u32le(out, sample->length);
    writer_u32le(out, sample->loop_start);
    writer_u32le(out, sample->loop_end);
    writer_u32le(out, (uint32_t)real_round(sample->rate_hz * c5_hz / instrument->pitch_hz));
    writer_u64le(out, 0); /* No sustain loop. */
    /* The points follow this offset and four bytes of vibrato. */
    writer_u32le(out, (uint32_t)(out->size + 2 * sizeof(uint32_t)));
    writer_u32le(out, 0);
    writer_put(out, sample->points, 2 * (size_t)sample->length);
}

static void write_pattern(const Module *module, int32_t first_row, Writer *out)
{
    enum { HEADER_BYTES = 8, MASK_FOLLOWS = 128, NOTE_ONLY = 1, NOTE_INSTRUMENT_VOLUME = 7 };
    int32_t rows = int_min(module->row_count - first_row, MODULE_PATTERN_ROWS);
    size_t start = out->size;
    writer_extend(out, HEADER_BYTES);
    for (int32_t row = first_row; row < first_row + rows; row++) {
        for (size_t channel = 0; channel < MODULE_CHANNELS; channel++) {
            ModuleCell cell = module->cells[row][channel];
            bool ends = cell.note == MODULE_NOTE_OFF;
            const uint8_t bytes[] = {(uint8_t)(MASK_FOLLOWS | (channel + 1)),
                                     ends ? NOTE_ONLY : NOTE_INSTRUMENT_VOLUME, cell.note,
                                     cell.instrument, cell.volume};
            if (cell.note != 0) {
                writer_put(out, bytes, ends ? 3 : sizeof bytes);
            }
        }
        writer_u8(out, 0);
    }
    writer_patch_u32le(out, start,
                       (uint32_t)(out->size - start - HEADER_BYTES) | (uint32_t)rows << 16);
}

void module_write(const Module *module, Writer *out)
{
    size_t patterns = ((size_t)module->row_count + MODULE_PATTERN_ROWS - 1) / MODULE_PATTERN_ROWS;
    size_t instruments = module->instrument_count;
    write_header(module, (uint16_t)patterns, out);
    size_t offsets = out->size;
    writer_extend(out, (2 * instruments + patterns) * sizeof(uint32_t));
    for (size_t i = 0; i < 2 * instruments + patterns; i++) {
        writer_patch_u32le(out, offsets + i * sizeof(uint32_t), (uint32_t)out->size);
        if (i < instruments) {
            write_instrument(module, i, out);
        } else if (i < 2 * instruments) {
            write_sample(module->instruments[i - instruments], out);
        } else {
            write_pattern(module, (int32_t)(i - 2 * instruments) * MODULE_PATTERN_ROWS, out);
        }
    }
}

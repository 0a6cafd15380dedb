/* stream.c: jjSTREAM, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding stream_rows[] = {
    {"jjSTREAM()"},
    {"jjSTREAM(const string &in filename)"},
    {"void clear()"},
    {"bool discard(uint count)"},
    {"bool get(string &out value, uint count = 1)"},
    {"bool get(jjSTREAM &out value, uint count = 1)"},
    {"bool getLine(string &out value, const string &in delim = '\\n')"},
    {"uint getSize() const"},
    {"bool isEmpty() const"},
    {"bool pop(bool &out value)"},
    {"bool pop(int8 &out value)"},
    {"bool pop(int16 &out value)"},
    {"bool pop(int &out value)"},
    {"bool pop(int64 &out value)"},
    {"bool pop(uint8 &out value)"},
    {"bool pop(uint16 &out value)"},
    {"bool pop(uint &out value)"},
    {"bool pop(uint64 &out value)"},
    {"bool pop(float &out value)"},
    {"bool pop(double &out value)"},
    {"bool push(bool value)"},
    {"bool push(int8 value)"},
    {"bool push(int16 value)"},
    {"bool push(int value)"},
    {"bool push(int64 value)"},
    {"bool push(uint8 value)"},
    {"bool push(uint16 value)"},
    {"bool push(uint value)"},
    {"bool push(uint64 value)"},
    {"bool push(float value)"},
    {"bool push(double value)"},
    {"bool push(const string &in value)"},
    {"bool push(const jjSTREAM &in value)"},
    {"bool save(const string &in filename) const"},
    {"bool write(const string &in value)"},
    {"bool write(const jjSTREAM &in value)"},
    {"bool pop(string &out)"},
    {"bool pop(jjSTREAM &out)"},
};

static const AsBinding global_rows[] = {
    {"uint jjCRC32(const jjSTREAM &in input, uint crc = 0)"},
    {"bool jjZlibCompress(const jjSTREAM &in input, jjSTREAM &out output)"},
    {"bool jjZlibUncompress(const jjSTREAM &in input, jjSTREAM &out output, uint size)"},
};

static const AsHostType types[] = {
    {"jjSTREAM", AS_OBJECT, .size = 8},
};

static const AsTable tables[] = {
    TABLE("jjSTREAM", stream_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_stream_part = {PART_TABLES(tables), PART_TYPES(types)};

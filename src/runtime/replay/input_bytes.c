#include "runtime/replay/input_bytes.h"

/* Which parts of an input follow. */
enum { HAS_BUTTONS = 1 << 0, HAS_MOVE = 1 << 1, HAS_LOOK = 1 << 2, HAS_MOUSE = 1 << 3 };

void input_write(const WarrenInput *input, Writer *out)
{
    int parts = (input->buttons ? HAS_BUTTONS : 0) |
                (input->move_x || input->move_y ? HAS_MOVE : 0) |
                (input->look_x || input->look_y ? HAS_LOOK : 0) |
                (input->mouse_x || input->mouse_y ? HAS_MOUSE : 0);
    writer_u8(out, (uint8_t)parts);
    if (parts & HAS_BUTTONS) {
        writer_varint(out, input->buttons);
    }
    if (parts & HAS_MOVE) {
        writer_u8(out, (uint8_t)input->move_x);
        writer_u8(out, (uint8_t)input->move_y);
    }
    if (parts & HAS_LOOK) {
        writer_u8(out, (uint8_t)input->look_x);
        writer_u8(out, (uint8_t)input->look_y);
    }
    if (parts & HAS_MOUSE) {
        writer_u16le(out, (uint16_t)input->mouse_x);
        writer_u16le(out, (uint16_t)input->mouse_y);
    }
}

WarrenInput input_read(Reader *in)
{
    WarrenInput input = {0};
    uint8_t parts = reader_u8(in);
    in->failed |= parts >= 2 * HAS_MOUSE;
    if (parts & HAS_BUTTONS) {
        input.buttons = (uint32_t)reader_varint(in);
    }
    if (parts & HAS_MOVE) {
        input.move_x = reader_i8(in);
        input.move_y = reader_i8(in);
    }
    if (parts & HAS_LOOK) {
        input.look_x = reader_i8(in);
        input.look_y = reader_i8(in);
    }
    if (parts & HAS_MOUSE) {
        input.mouse_x = reader_i16le(in);
        input.mouse_y = reader_i16le(in);
    }
    return input;
}

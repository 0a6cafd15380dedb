#include "games/jj2/script/media/state.h"

#include "games/jj2/script/media/media.h"

static const Field command[] = {
    {FIELD(DrawCommand, x, "x")},
    {FIELD(DrawCommand, y, "y")},
    {FIELD(DrawCommand, across, "across")},
    {FIELD(DrawCommand, down, "down")},
    {FIELD(DrawCommand, what, "what")},
    {FIELD(DrawCommand, offset_x, "offset_x")},
    {FIELD(DrawCommand, offset_y, "offset_y")},
    {FIELD(DrawCommand, angle, "angle")},
    {FIELD_IN(DrawCommand, shape, "shape", 0, SHAPE_TILE)},
    {FIELD(DrawCommand, mode, "mode")},
    {FIELD(DrawCommand, parameter, "parameter")},
    {FIELD_IN(DrawCommand, plane, "plane", 0, JJ2_LAYER_COUNT)},
    {FIELD_IN(DrawCommand, depth, "depth", 0, DEPTH_HUD)},
    {FIELD(DrawCommand, viewer, "viewer")},
};
const FieldList jj2_draw_command_fields = FIELD_LIST(command);

static const Field particle[] = {
    {FIELD(Particle, x, "x")},
    {FIELD(Particle, y, "y")},
    {FIELD(Particle, xs, "xs")},
    {FIELD(Particle, ys, "ys")},
    {FIELD(Particle, type, "type")},
    {FIELD(Particle, is_active, "is_active")},
    {FIELD(Particle, picture, "picture")},
    {FIELD_ARRAY(Particle, traits, "traits")},
};
const FieldList jj2_particle_fields = FIELD_LIST(particle);

static const Field blob[] = {
    {FIELD(Blob, key, "key")},
    {FIELD(Blob, offset, "offset")},
    {FIELD(Blob, size, "size")},
};
const FieldList jj2_blob_fields = FIELD_LIST(blob);

static const Field glow[] = {
    {FIELD(ScriptLight, size, "size")},
    {FIELD(ScriptLight, type, "type")},
    {FIELD(ScriptLight, is_set, "is_set")},
};
const FieldList jj2_script_light_fields = FIELD_LIST(glow);

static const Field draw[] = {
    {FIELD(PlayerDraw, x_offset, "x_offset")},
    {FIELD(PlayerDraw, y_offset, "y_offset")},
    {FIELD(PlayerDraw, x_scale, "x_scale")},
    {FIELD(PlayerDraw, y_scale, "y_scale")},
    {FIELD(PlayerDraw, angle, "angle")},
    {FIELD(PlayerDraw, layer, "layer")},
    {FIELD(PlayerDraw, frame, "frame")},
    {FIELD(PlayerDraw, mode, "mode")},
    {FIELD(PlayerDraw, parameter, "parameter")},
    {FIELD_STRUCT(PlayerDraw, light, "light", jj2_script_light_fields)},
};
static const FieldList draw_fields = FIELD_LIST(draw);

static const Field axis[] = {
    {FIELD(CameraAxis, centre, "centre")},
    {FIELD(CameraAxis, is_frozen, "is_frozen")},
    {FIELD_IN(CameraAxis, glide_ticks, "glide_ticks", 0, CAMERA_GLIDE_TICKS)},
};
static const FieldList axis_fields = FIELD_LIST(axis);

static const Field player[] = {
    {FIELD(MediaPlayer, fur, "fur")},
    {FIELD(MediaPlayer, mode, "mode")},
    {FIELD(MediaPlayer, parameter, "parameter")},
    {FIELD_STRUCT(MediaPlayer, light, "light", jj2_script_light_fields)},
    {FIELD(MediaPlayer, hidden_parts, "hidden_parts")},
    {FIELD(MediaPlayer, text_size, "text_size")},
    {FIELD_IN(MediaPlayer, text_ticks, "text_ticks", 0, SCRIPT_TEXT_TICKS)},
    {FIELD_STRUCT_ARRAY(MediaPlayer, camera, "camera", axis_fields)},
    {FIELD_STRUCT(MediaPlayer, draw, "draw", draw_fields)},
};
static const FieldList player_fields = FIELD_LIST(player);

static const Field common[] = {
    {FIELD_ARRAY(MediaState, palettes, "palettes")},
    {FIELD_IN(MediaState, added_animations, "added_animations", 0, JJ2_SPRITE_LIMIT)},
    {FIELD_IN(MediaState, added_frames, "added_frames", 0, MAX_SCRIPT_FRAMES)},
    {FIELD_IN(MediaState, added_tiles, "added_tiles", 0, JJ2_MAX_TILES)},
    {FIELD_ARRAY(MediaState, water_colours, "water_colours")},
    {FIELD(MediaState, darkness_colour, "darkness_colour")},
    {FIELD(MediaState, water_layer, "water_layer")},
    {FIELD(MediaState, water_lighting, "water_lighting")},
    {FIELD(MediaState, enforced_lighting, "enforced_lighting")},
    {FIELD(MediaState, music_is_stopped, "music_is_stopped")},
    {FIELD(MediaState, next_channel, "next_channel")},
    {FIELD_STRUCT_ARRAY(MediaState, players, "players", player_fields)},
};
const FieldList jj2_media_state_fields = FIELD_LIST(common);

MediaState *jj2_media_of(const ScriptHost *host)
{
    return region_items(&regions_of(host)->common);
}

Particle *jj2_particles_of(const ScriptHost *host)
{
    return region_items(&regions_of(host)->particles);
}

/* The sizes are ours, chosen to match those of the map's own lights. */
int32_t jj2_script_light_pixels(ScriptLight light)
{
    enum { POINT_PIXELS = 16, LEAST_PIXELS = 32, PIXELS_PER_STEP = 8, PLAYER_PIXELS = 110 };
    switch (light.type) {
    case LIGHT_NONE:
        return 0;
    case LIGHT_POINT:
    case LIGHT_SECOND_POINT:
        return POINT_PIXELS;
    case LIGHT_PLAYER:
        return PLAYER_PIXELS;
    default:
        return int_clamp(light.size * PIXELS_PER_STEP, LEAST_PIXELS, UINT8_MAX);
    }
}

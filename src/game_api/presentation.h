/* presentation.h: how a game shows itself around play: its title, portraits, films and ending.
 *
 * None of it reads or changes a state, so it can never alter a run. It all comes from the player's
 * own files, and whatever they lack is simply not offered: the host has plainer things to show.
 */
#pragma once

#include "audio/music.h"
#include "audio/sample.h"
#include "files/file_set.h"
#include "game_api/options.h"
#include "gfx/loops.h"

/* A picture made of inks, so that parts of it may be clear. The owner frees `inks`. */
typedef struct {
    Canvas inks;
    int32_t pixel_width, pixel_height; /* As in ViewShape. */
} Artwork;

typedef enum {
    ART_LOGO,
    ART_COVER,         /* The episode's illustration. */
    ART_EPISODE_TITLE, /* Its name, as a picture. */
    ART_OPTION,        /* What the value of one play option means, such as a hero's portrait. */
    ART_HERO,          /* Whoever the options choose. */
    ART_BEATEN_HERO,
    ART_ENDING,
    ART_HEADING, /* Some words in the game's own lettering. */
} ArtKind;

typedef struct {
    ArtKind kind;
    Options options;  /* Values for Game.play_options. */
    size_t option;    /* For ART_OPTION, an index into them. */
    const char *text; /* For ART_HEADING, in printable UTF-8. */
    uint32_t time_ms; /* For a picture that moves. */
} ArtRequest;

/* The first two come before a game is first played, in this order. */
typedef enum { FILM_LOGO, FILM_INTRO, FILM_ENDING } FilmKind;

enum { FILM_MAX_SOUNDS = 16 };

typedef struct {
    const Sample *sample;
    uint16_t number;        /* Equal for equal samples. */
    int32_t volume_percent; /* 0 to 100 */
    int32_t pan_percent;    /* -100 at the left to 100 at the right. */
} FilmSound;

typedef struct {
    Canvas picture;                    /* The film's own. */
    FilmSound sounds[FILM_MAX_SOUNDS]; /* Those that start with it. */
    size_t sound_count;
} FilmFrame;

/* It does not depend on its presenter. The owner calls `close` once, and takes over `music`. */
typedef struct {
    void *player;
    uint32_t frame_ms;
    int32_t pixel_width, pixel_height;
    Music music;
    /* False after the last frame, or after a warning of damage. */
    bool (*next_frame)(void *player, FilmFrame *frame);
    void (*close)(void *player);
} Film;

/* What is being presented. All that it points to outlives the presenter. */
typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    const char *first_level;
    const char *won_level; /* The level in which the run was won, or NULL. */
} PresentationRequest;

/* What a presenter has to say. Texts are printable UTF-8 or NULL, and last as long as it does. */
typedef struct {
    const char *episode_title; /* If the first level starts an episode. */
    const char *epilogue;      /* How the story ends, if the run has ended it. */
    const char *music;         /* For the menus; a name for `open_music`. */
    uint32_t films;            /* A bit for each FilmKind that there is to play. */
    bool opens_with_title;     /* The first level starts with a title screen of its own. */
    /* A bit for each play option that a score is always listed with, such as the hero. */
    uint32_t leading_options;
    const ChoiceName *choice_names; /* As in Catalogue. */
} PresentationFacts;

typedef struct {
    /* Whether the host should show a level's name as it starts. */
    bool wants_level_cards;
    /* Fills in zeroed facts, and returns a presenter; or NULL if there is nothing to present. */
    void *(*open)(const PresentationRequest *request, PresentationFacts *facts);
    void (*close)(void *presenter);
    /* False, after a warning, if it cannot be played. The music does not depend on the presenter.
     */
    bool (*open_music)(void *presenter, const char *name, Music *music);
    /* Optional. Resizes and fills the artwork, or returns false if there is no such picture. */
    bool (*draw_art)(void *presenter, const ArtRequest *request, Artwork *art);
    /* For a kind that the facts offer. False, after a warning, if it cannot be played. */
    bool (*open_film)(void *presenter, FilmKind kind, Film *film);
} GamePresentation;

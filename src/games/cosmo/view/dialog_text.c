#include "games/cosmo/view/dialog_text.h"

#include "games/cosmo/sim/actors/types.h"
#include "games/cosmo/sim/player/player.h"

#define CARTOON(frame) .is_illustrated = true, .illustration = {SHEET_CARTOONS, 0, (frame)}
#define ACTOR(sprite) .is_illustrated = true, .illustration = {SHEET_ACTORS, (sprite), 0}
#define COSMO(pose) .is_illustrated = true, .illustration = {SHEET_PLAYER, 0, POSE_COUNT + (pose)}

const char *const cosmo_menu_labels[MENU_COUNT] = {
    [MENU_BEGIN] = "New game",     [MENU_STORY] = "Story", [MENU_HELP] = "How to play",
    [MENU_SCORES] = "High scores", [MENU_DEMO] = "Demo",   [MENU_CREDITS] = "Credits",
};

static const Words story[STORY_PAGES] = {
    {"It is nearly Cosmo's birthday, and the family has set off across space for a treat.",
     CARTOON(2)},
    {"A comet clips their ship, and they have to put down on a planet that is on no chart.",
     CARTOON(6)},
    {"While the grown-ups see to the damage, Cosmo wanders off to look around.", CARTOON(8)},
    {"He comes back to an empty ship and some very large footprints. He had better follow them.",
     CARTOON(10)},
};

static const Words help[HELP_PAGES] = {
    {"Hold JUMP to go higher.\n\nPush against a wall in mid-air and your suckers grip it. Jump "
     "again to climb.",
     COSMO(POSE_CLING)},
    {"Most creatures give way when you land on them.\n\nFor the rest, FIRE drops a bomb. Then "
     "stand well back.",
     ACTOR(ACTOR_BOMB)},
    {"UP and DOWN look around. UP also reads a globe and works a transporter.\n\nStars earn bonus "
     "stages.",
     ACTOR(ACTOR_STAR)},
};

static const Words tips[TIP_COUNT] = {
    [TIP_BOMBS] = {"You have no bombs yet. They look like this.", ACTOR(ACTOR_BOMB)},
    [TIP_POUNCING] = {"That hurt! Next time, come down on a creature from above.",
                      COSMO(POSE_FALL)},
    [TIP_HEALTH] = {"Each of these refills one cell of your health.", ACTOR(ACTOR_HEALTH)},
};

static const Words speeches[SPEECH_COUNT] = {
    [SPEECH_FALLING] = {"This hole is much deeper than it looked.", COSMO(POSE_LONG_FALL)},
    [SPEECH_STILL_FALLING] = {"And the walls are too slick to hold. What is that down there?",
                              COSMO(POSE_SEVERE_FALL)},
    [SPEECH_HERO] =
        {.text =
             "Thanks for the thaw, kid. I must fly, but have my lunch: it will make you tougher."},
};

static const char *const first_episode_hints[] = {
    "Globes like this one have advice for you. Stand at one and press UP to hear it.",
    "Jump into a hanging switch head first, and the door of its colour opens.",
    "Ice is too slick to hold on to for long, and its slopes carry you down.",
    "The spinning cube wraps you in a shield. Nothing hurts while it lasts.",
    "Well found! Few ever come this way.",
    "Hold UP to see what is above you, and DOWN to see below.",
    "Th-this gl... ...obe is ou... of or-r-rder.",
    "You can save at any moment from the pause menu.",
    "Stand in a transporter and press UP to go elsewhere.",
    "A globe is worth a lot of points, if you can spare a bomb.",
    "Not every globe has something wise to say. A bomb would get more out of this one.",
    "Nothing to report. Have you tried bombing a globe?",
    "Still nothing. There are points in here, you know.",
    "A bomb. Just here. Think about it.",
    "Last call: globes pay out when they are blown up.",
    "Clams bite only when they open. Wait, then cross.",
    "Reach the end of every second level with 25 stars for a bonus stage, or 50 for a better one.",
    "Some creatures must be landed on several times before they give way.",
    "Jump at a wall and keep pushing to grip it. Jump again and again to climb.",
};

static const Words endings[COSMO_EPISODES] = {
    {.text = "Cosmo has found the owner of the footprints, or it has found him. The search goes on "
             "in episode 2."},
    {.text = "A city lies ahead, and the trail leads straight into it. The search goes on in "
             "episode 3."},
    {.text =
         "The family is together again, and there is still time for that birthday. Well played!"},
};

static Words words_at(const Words *list, size_t count, size_t index)
{
    return index < count ? list[index] : (Words){0};
}

static Words hint(uint8_t episode, uint8_t number)
{
    bool is_known = episode == 1 && number < COUNT_OF(first_episode_hints);
    return (Words){.text = is_known ? first_episode_hints[number]
                                    : "This globe's advice is known only to the original program."};
}

Words cosmo_words(uint8_t episode, Screen screen)
{
    switch (screen.kind) {
    case SCREEN_STORY:
        return words_at(story, COUNT_OF(story), screen.argument);
    case SCREEN_HELP:
        return words_at(help, COUNT_OF(help), screen.argument);
    case SCREEN_TIP:
        return words_at(tips, COUNT_OF(tips), screen.argument);
    case SCREEN_SPEECH:
        return words_at(speeches, COUNT_OF(speeches), screen.argument);
    case SCREEN_HINT:
        return hint(episode, screen.argument);
    case SCREEN_ENDING:
        /* Its first page is the picture alone. */
        return screen.argument > 0 ? endings[episode - 1] : (Words){0};
    default:
        return (Words){0};
    }
}

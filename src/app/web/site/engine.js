/** The compiled program. src/app/web/web.h describes each of its functions. */
import createModule from "./warren.js";

/**
 * @typedef {object} Picture
 * @property {number} pixels An address in the engine's memory.
 * @property {number} width
 * @property {number} height
 * @property {boolean} smooth
 *
 * @typedef {object} Frame
 * @property {?Picture} picture Null if it has not changed.
 * @property {[number, number, number, number]} place Left, top, width and height, in device pixels.
 * @property {?string} title
 * @property {number[]} rumble From 0 to 1, for each device.
 * @property {boolean} fullscreen
 * @property {boolean} capturesMouse
 * @property {boolean} isLive A game is being played, with no menu over it.
 * @property {boolean} isMenu With neither of these, a replay is being watched.
 * @property {boolean} isTyping
 * @property {boolean} showsFiles
 * @property {number} tick Of the open game, or -1.
 */

/** As in shell.h. */
const EventKind = {control: 0, pointer: 1, motion: 2, text: 3, plug: 5, unplug: 6, focusLost: 7};
const STRENGTH_MAX = 32767;

/** The keyboard, the mouse and the touch controls. Pads follow. */
export const KEYBOARD_DEVICE = 0;

export class Engine {
    #module;
    /** While the shell is closed, events are dropped. */
    isOpen = false;

    /** @param {import("./warren.js").Module} module */
    constructor(module) {
        this.#module = module;
        this.fs = module.FS;
    }

    /** @param {Uint8Array} wasmBinary */
    static async create(wasmBinary) {
        return new Engine(await createModule({wasmBinary}));
    }

    /** It is replaced when it grows, so keep no view of it. */
    get memory() {
        return this.#module.HEAPU8.buffer;
    }

    /**
     * @param {string} name
     * @param {...(number | boolean | string)} values
     */
    call(name, ...values) {
        const types = values.map((value) => (typeof value === "string" ? "string" : "number"));
        return this.#module.ccall(name, "number", types, values);
    }

    /**
     * Calls a function that returns a text, which is empty for NULL.
     * @param {string} name
     * @param {...(number | boolean | string)} values
     */
    ask(name, ...values) {
        return this.#module.UTF8ToString(this.call(name, ...values));
    }

    /**
     * Calls a function that returns a problem, and throws that.
     * @param {string} name
     * @param {...(number | boolean | string)} values
     */
    insist(name, ...values) {
        const problem = this.ask(name, ...values);
        if (problem) {
            throw new Error(problem);
        }
    }

    /**
     * Calls a function that returns JSON, and throws a string in that.
     * @param {string} name
     * @param {...(number | boolean | string)} values
     * @returns {unknown}
     */
    query(name, ...values) {
        const reply = JSON.parse(this.ask(name, ...values));
        if (typeof reply === "string") {
            throw new Error(reply);
        }
        return reply;
    }

    /** @param {Uint8Array} pack */
    addBuiltin(pack) {
        const address = this.#module._malloc(pack.length);
        if (!address) {
            throw new Error("out of memory");
        }
        this.#module.HEAPU8.set(pack, address);
        this.insist("web_add_builtin", address, pack.length);
    }

    open() {
        this.insist("web_open");
        this.isOpen = true;
        this.noteFullscreen();
    }

    /** Saves any game in progress. */
    close() {
        if (this.isOpen) {
            this.isOpen = false;
            this.call("web_close");
        }
    }

    /**
     * Changes files that the shell has read, and then has it start afresh.
     * @param {() => void} change
     */
    whileClosed(change) {
        this.close();
        try {
            change();
        } finally {
            this.open();
        }
    }

    noteFullscreen() {
        if (this.isOpen) {
            this.call("web_note_fullscreen", Boolean(document.fullscreenElement));
        }
    }

    /**
     * @param {keyof typeof EventKind} kind
     * @param {{device?: number, control?: number, x?: number, y?: number, text?: string}} details
     */
    send(kind, {device = KEYBOARD_DEVICE, control = 0, x = 0, y = 0, text = ""} = {}) {
        if (this.isOpen) {
            this.call("web_event", EventKind[kind], device, control, Math.round(x), Math.round(y), text);
        }
    }

    /**
     * @param {number} control 0 is none.
     * @param {number} strength From 0 to 1.
     */
    press(control, strength, device = KEYBOARD_DEVICE) {
        if (control) {
            this.send("control", {device, control, x: Math.max(strength, 0) * STRENGTH_MAX});
        }
    }

    /** @param {number} control */
    tap(control) {
        this.press(control, 1);
        this.press(control, 0);
    }

    /** @param {string} name As in the settings file. */
    controlNamed(name) {
        return this.call("web_control_named", name);
    }
}

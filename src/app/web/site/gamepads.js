/** Pads, which a page must poll. */
import {setTouched} from "./page.js";

/** The Gamepad API's standard layout, in the settings file's names. */
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3",
    "Pad Up", "Pad Down", "Pad Left", "Pad Right", "Guide"];
const AXIS_HALVES = ["Stick Left", "Stick Right", "Stick Up", "Stick Down",
    "R Stick Left", "R Stick Right", "R Stick Up", "R Stick Down"];
/** As PADS_MAX in shell/input/devices.h. */
const MAX_PADS = 8;
const RUMBLE_MS = 140;

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {number[]} controls Of its buttons, and then of each half of each axis.
 * @property {number[]} strengths
 * @property {number[]} rests Of its axes.
 */

/** @param {Gamepad} gamepad */
function controlNames({mapping, buttons, axes}) {
    const halves = Array.from({length: 2 * axes.length}, (_, half) => half);
    if (mapping === "standard") {
        return [...buttons.map((_, index) => BUTTONS[index]), ...halves.map((half) => AXIS_HALVES[half])];
    }
    return [...buttons.map((_, index) => `Button ${index + 1}`),
        ...halves.map((half) => `Axis ${Math.floor(half / 2) + 1}${half % 2 ? "+" : "-"}`)];
}

/**
 * @param {Gamepad} gamepad
 * @param {Pad} pad
 */
function strengthsOf({buttons, axes}, {rests}) {
    const tilts = axes.map((value, axis) => (rests[axis] ? (value - rests[axis]) / 2 : value));
    return [...buttons.map(({value}) => value), ...tilts.flatMap((tilt) => [Math.max(-tilt, 0), Math.max(tilt, 0)])];
}

/** A page served without HTTPS, or inside another, may be refused them. */
function connected() {
    try {
        return navigator.getGamepads();
    } catch {
        return [];
    }
}

export class Gamepads {
    #engine;
    /** @type {Map<number, Pad>} By device. */
    #pads = new Map();

    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    /** @param {?() => void} dismiss While the page has something over the game, any press calls this. */
    poll(dismiss) {
        const gamepads = connected();
        for (let device = 1; device <= MAX_PADS; device++) {
            const gamepad = gamepads[device - 1];
            if (this.#pads.has(device) && this.#pads.get(device)?.id !== gamepad?.id) {
                this.#pads.delete(device);
                this.#engine.send("unplug", {device});
            }
            if (!gamepad) {
                continue;
            }
            const pad = this.#pads.get(device) ?? this.#plug(device, gamepad);
            const strengths = strengthsOf(gamepad, pad);
            strengths.forEach((strength, index) => {
                if (strength === (pad.strengths[index] ?? 0)) {
                    return;
                }
                if (!dismiss || strength === 0) {
                    this.#engine.press(pad.controls[index] ?? 0, strength, device);
                } else if (strength === 1) {
                    dismiss();
                }
            });
            pad.strengths = strengths;
            if (strengths.includes(1)) {
                setTouched(false);
            }
        }
    }

    /** @param {number[]} strengths */
    rumble(strengths) {
        strengths.forEach((strength, device) => {
            if (strength > 0) {
                const effect = {duration: RUMBLE_MS, strongMagnitude: strength, weakMagnitude: strength};
                connected()[device - 1]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
            }
        });
    }

    /**
     * @param {number} device
     * @param {Gamepad} gamepad
     */
    #plug(device, gamepad) {
        const controls = controlNames(gamepad).map((name) => this.#engine.controlNamed(name ?? ""));
        // An unknown pad's trigger rests at one end of its axis, and must not count as held there.
        const rests = gamepad.axes.map((value, axis) =>
            (gamepad.mapping !== "standard" && axis > 1 && Math.abs(value) > 0.9 ? value : 0));
        const pad = {id: gamepad.id, controls, strengths: [], rests};
        this.#pads.set(device, pad);
        // Chromium appends "(STANDARD GAMEPAD Vendor: 045e Product: 028e)".
        const text = gamepad.id.replace(/\s*\([^(]*\)$/, "") || "A pad";
        this.#engine.send("plug", {device, control: controls[0] ?? 0, text});
        return pad;
    }
}

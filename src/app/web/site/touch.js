/**
 * Touch controls, which the shell takes for a gamepad. Two thumbs can run, jump and fire together:
 * the stick runs when pushed far, and a thumb between two buttons presses both.
 */
import {find, setTouched} from "./page.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./display.js").Display} Display
 * @typedef {Map<number, number>} Held Strengths, by control.
 *
 * @typedef {object} Finger
 * @property {(event: PointerEvent) => Held} move Returns what it holds now.
 * @property {(event: PointerEvent) => void} [lift]
 */

/** All in CSS pixels. The stick's are from its centre; style.css draws the ring for a run. */
const FULL_TILT = 30;
const RUN_TILT = 48;
const STICK_REACH = 72;
/** How far from a button's edge a thumb still presses it. */
const THUMB_RADIUS = 13;
/** The same for buttons of which two must never be pressed together. */
const FINGER_RADIUS = 3;
/** A finger that moves less is tapping. */
const TAP_SLOP = 10;
/** About one row of a menu. */
const SCROLL_STEP = 44;
/** A finger that stays longer only selects a row, to read its card or to remove it. */
const TAP_MAX_MS = 600;
/** A thumb travels less far than a mouse. */
const LOOK_COUNTS_PER_PIXEL = 3;
/** A thumb drifts while it runs, and that should not duck or look up. */
const LEVEL_SLOPE = 0.45;

export class TouchControls {
    #engine;
    #display;
    /** @type {Map<number, {finger: Finger, held: Held}>} By pointer. */
    #fingers = new Map();
    /** @type {Held} */
    #sent = new Map();
    #buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#touch .button")]);
    #gameButtons = this.#buttons.filter((button) => button.closest("#buttons"));
    #canRun = false;

    /**
     * @param {Engine} engine
     * @param {Display} display
     */
    constructor(engine, display) {
        this.#engine = engine;
        this.#display = display;
        setTouched(matchMedia("(pointer: coarse)").matches);
        this.#listen("#stage", (event) => (display.isLive ? this.#look(event) : this.#point(event)));
        this.#listen("#stick-zone", (event) => this.#steer(event));
        this.#listen("#buttons", () => this.#press(THUMB_RADIUS));
        this.#listen("#corner", () => this.#press(FINGER_RADIUS));
        this.#listen("#watching", () => this.#press(FINGER_RADIUS));
        find("#touch", HTMLElement).oncontextmenu = (event) => event.preventDefault();
        addEventListener("pointermove", (event) => this.#move(event));
        addEventListener("pointerup", (event) => this.#lift(event));
        addEventListener("pointercancel", (event) => this.#lift(event));
    }

    /** Shows the buttons that the open game uses, under its own names for them. */
    relabel() {
        for (const button of this.#gameButtons) {
            const label = this.#engine.ask("web_touch_label", button.dataset.action ?? "");
            if (button.textContent !== label || button.hidden !== !label) {
                button.textContent = label;
                button.hidden = !label;
            }
        }
        // Romp's button for it sprints in the levels that use the mouse, but elsewhere slows to a walk.
        this.#canRun = this.#engine.ask("web_touch_label", "run") === "Run" || this.#display.capturesMouse;
        find("#stick", HTMLElement).classList.toggle("plain", !this.#canRun);
    }

    /**
     * @param {string} selector
     * @param {(event: PointerEvent) => Finger} begin
     */
    #listen(selector, begin) {
        find(selector, HTMLElement).addEventListener("pointerdown", (event) => {
            if (event.pointerType === "mouse") {
                return;
            }
            // No mouse events are to follow.
            event.preventDefault();
            setTouched(true);
            this.#fingers.set(event.pointerId, {finger: begin(event), held: new Map()});
            this.#move(event);
        });
    }

    /** @param {PointerEvent} event */
    #move(event) {
        const touch = this.#fingers.get(event.pointerId);
        if (touch) {
            touch.held = touch.finger.move(event);
            this.#send();
        }
    }

    /** @param {PointerEvent} event */
    #lift(event) {
        const touch = this.#fingers.get(event.pointerId);
        if (touch) {
            this.#fingers.delete(event.pointerId);
            touch.finger.lift?.(event);
            this.#send();
        }
    }

    #send() {
        const held = new Map([...this.#fingers.values()].flatMap((touch) => [...touch.held]));
        for (const control of new Set([...this.#sent.keys(), ...held.keys()])) {
            if (held.get(control) !== this.#sent.get(control)) {
                this.#engine.press(control, held.get(control) ?? 0);
            }
        }
        this.#sent = held;
        for (const button of this.#buttons) {
            button.classList.toggle("held", held.has(this.#controlFor(button.dataset.action)));
        }
    }

    #controlFor(action = "") {
        return this.#engine.isOpen ? this.#engine.call("web_control_for", action) : 0;
    }

    /**
     * @param {"Stick" | "R Stick"} stick
     * @param {number} x
     * @param {number} y
     * @returns {Held}
     */
    #tilt(stick, x, y) {
        const scale = 1 / Math.max(Math.hypot(x, y), FULL_TILT);
        return new Map([
            [this.#engine.controlNamed(`${stick} ${x < 0 ? "Left" : "Right"}`), Math.abs(x) * scale],
            [this.#engine.controlNamed(`${stick} ${y < 0 ? "Up" : "Down"}`), Math.abs(y) * scale],
        ]);
    }

    /**
     * A thumb that lands off the stick brings it there, and one that goes past its edge drags it.
     * @param {PointerEvent} start
     * @returns {Finger}
     */
    #steer(start) {
        const stick = find("#stick", HTMLElement);
        const knob = find("#knob", HTMLElement);
        const box = stick.getBoundingClientRect();
        const home = {x: box.left + box.width / 2, y: box.top + box.height / 2};
        const isOnIt = Math.hypot(start.clientX - home.x, start.clientY - home.y) <= STICK_REACH;
        let centre = isOnIt ? home : {x: start.clientX, y: start.clientY};
        return {
            move: ({clientX, clientY}) => {
                const distance = Math.hypot(clientX - centre.x, clientY - centre.y);
                const kept = Math.min(STICK_REACH / distance, 1);
                const x = (clientX - centre.x) * kept;
                const y = (clientY - centre.y) * kept;
                centre = {x: clientX - x, y: clientY - y};
                stick.style.translate = `${centre.x - home.x}px ${centre.y - home.y}px`;
                knob.style.translate = `${x}px ${y}px`;
                const held = this.#tilt("Stick", x, Math.abs(y) < LEVEL_SLOPE * Math.abs(x) ? 0 : y);
                if (stick.classList.toggle("held", distance >= RUN_TILT && this.#canRun)) {
                    held.set(this.#controlFor("run"), 1);
                }
                return held;
            },
            lift: () => {
                stick.style.translate = knob.style.translate = "";
                stick.classList.remove("held");
            },
        };
    }

    /**
     * A thumb may slide from one button to another.
     * @param {number} reach How far beyond a button's edge it still presses it.
     * @returns {Finger}
     */
    #press(reach) {
        // As they are now, since a press may open a menu and so move them.
        const boxes = this.#buttons
            .map((button) => ({box: button.getBoundingClientRect(), control: this.#controlFor(button.dataset.action)}))
            .filter(({box}) => box.width > 0);
        return {
            move: ({clientX, clientY}) => new Map(boxes.filter(({box}) => {
                // Each is a circle, or two half circles with a straight part between.
                const radius = box.height / 2;
                const nearestX = Math.min(Math.max(clientX, box.left + radius), box.right - radius);
                return Math.hypot(clientX - nearestX, clientY - box.top - radius) <= radius + reach;
            }).map(({control}) => [control, 1])),
        };
    }

    /**
     * Dragging on the picture during play turns the camera, and a tap goes on from a card or an opening.
     * @param {PointerEvent} start
     * @returns {Finger}
     */
    #look(start) {
        let last = start;
        let isTap = true;
        return {
            move: (event) => {
                isTap &&= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TAP_SLOP;
                if (!this.#display.capturesMouse) {
                    return this.#tilt("R Stick", event.clientX - start.clientX, event.clientY - start.clientY);
                }
                this.#engine.send("motion", {
                    x: (event.clientX - last.clientX) * LOOK_COUNTS_PER_PIXEL,
                    y: (event.clientY - last.clientY) * LOOK_COUNTS_PER_PIXEL,
                });
                last = event;
                return new Map();
            },
            lift: (event) => {
                if (isTap && event.type === "pointerup" && this.#engine.isOpen) {
                    this.#engine.call("web_tap_picture");
                }
            },
        };
    }

    /**
     * In a menu a tap is a click, and dragging turns the wheel.
     * @param {PointerEvent} start
     * @returns {Finger}
     */
    #point(start) {
        let scrolledTo = start.clientY;
        let isTap = true;
        this.#display.pointAt(start);
        return {
            move: ({clientX, clientY}) => {
                isTap &&= Math.hypot(clientX - start.clientX, clientY - start.clientY) < TAP_SLOP;
                while (Math.abs(clientY - scrolledTo) >= SCROLL_STEP) {
                    this.#engine.tap(this.#engine.controlNamed(clientY < scrolledTo ? "Wheel Down" : "Wheel Up"));
                    scrolledTo += Math.sign(clientY - scrolledTo) * SCROLL_STEP;
                }
                return new Map();
            },
            lift: (event) => {
                if (isTap && event.type === "pointerup" && event.timeStamp - start.timeStamp < TAP_MAX_MS) {
                    this.#engine.tap(this.#engine.controlNamed("Left Click"));
                }
            },
        };
    }
}

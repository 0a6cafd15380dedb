/** The keyboard and the mouse. */
import {find, setTouched} from "./page.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./display.js").Display} Display
 * @typedef {{getLayoutMap?: () => Promise<Map<string, string>>, lock?: (codes: string[]) => Promise<void>}} Keyboard
 */

/** Runs of KeyboardEvent.code, by the USB usage number of the first, as control.h numbers keys. */
const RUNS = {
    4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" "),
    30: [..."1234567890"].map((digit) => `Digit${digit}`).join(" "),
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
    70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
    79: "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock",
    84: "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
    89: [..."1234567890"].map((digit) => `Numpad${digit}`).join(" "),
    99: "NumpadDecimal IntlBackslash ContextMenu",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};
const KEYS = new Map(Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.split(" ").map((code, index) => /** @type {const} */ ([code, Number(first) + index]))));
export const KEY_ENTER = 40;
export const KEY_ESCAPE = 41;
export const KEY_BACKSPACE = 42;

/** By MouseEvent.button. */
const MOUSE_BUTTONS = ["Left Click", "Middle Click", "Right Click", "Mouse Back", "Mouse Forward"];
/** A touchpad scrolls in many small steps, where a wheel's notch is about 100. */
const NOTCH_PIXELS = 50;
const PASTE_MAX_LENGTH = 256;

/**
 * @param {KeyboardEvent} event
 * @param {Display} display
 */
function isForBrowser(event, display) {
    if (event.metaKey) {
        return true;
    }
    // During play Ctrl fires and Tab opens the item wheel.
    if (display.isLive) {
        return false;
    }
    const isOnButton = event.target instanceof HTMLButtonElement && event.target.offsetParent !== null;
    const isShortcut = event.ctrlKey && !event.altKey && !event.code.startsWith("Control");
    return isShortcut || (isOnButton && ["Enter", "Space"].includes(event.code));
}

/** @param {Engine} engine */
async function labelKeys(engine) {
    const {keyboard} = /** @type {{keyboard?: Keyboard}} */ (/** @type {unknown} */ (navigator));
    // In fullscreen Esc then pauses, and leaves only if it is held.
    keyboard?.lock?.(["Escape"]).catch(() => {});
    for (const [code, character] of await keyboard?.getLayoutMap?.().catch(() => null) ?? []) {
        // The font has no letters past Latin-1.
        if (/^[!-~¡-þ]$/.test(character)) {
            const capital = character.toUpperCase();
            engine.call("web_set_key_label", KEYS.get(code) ?? 0, /^[!-þ]$/.test(capital) ? capital : character);
        }
    }
}

/**
 * @param {Engine} engine
 * @param {Display} display
 * @param {() => boolean} isInFront False while the page has something over the game.
 */
export function listenToKeyboard(engine, display, isInFront) {
    void labelKeys(engine);
    addEventListener("keydown", (event) => {
        if (!isInFront() || isForBrowser(event, display)) {
            return;
        }
        // In a menu, Tab also goes on to the page's buttons.
        if (event.code !== "Tab" || display.isLive) {
            event.preventDefault();
        }
        setTouched(false);
        if (!event.repeat) {
            engine.press(KEYS.get(event.code) ?? 0, 1);
        }
        // Any other key has a name of several letters.
        if (display.isTyping && [...event.key].length === 1) {
            engine.send("text", {text: event.key});
        }
    });
    addEventListener("keyup", (event) => engine.press(KEYS.get(event.code) ?? 0, 0));
    addEventListener("paste", (event) => {
        if (isInFront() && display.isTyping) {
            engine.send("text", {text: event.clipboardData?.getData("text").slice(0, PASTE_MAX_LENGTH) ?? ""});
        }
    });
}

/**
 * @param {Engine} engine
 * @param {Display} display
 */
export function listenToMouse(engine, display) {
    const stage = find("#stage", HTMLElement);
    const buttons = MOUSE_BUTTONS.map((name) => engine.controlNamed(name));
    stage.addEventListener("mousemove", (event) => {
        if (document.pointerLockElement) {
            engine.send("motion", {x: event.movementX, y: event.movementY});
        } else {
            display.pointAt(event);
        }
    });
    stage.addEventListener("mousedown", (event) => {
        void display.lockPointer();
        if (!document.pointerLockElement) {
            display.pointAt(event);
        }
        engine.press(buttons[event.button] ?? 0, 1);
    });
    addEventListener("mouseup", (event) => engine.press(buttons[event.button] ?? 0, 0));
    // The side buttons would leave the page.
    stage.addEventListener("mouseup", (event) => event.preventDefault());
    stage.addEventListener("contextmenu", (event) => event.preventDefault());

    let scrolled = 0;
    stage.addEventListener("wheel", (event) => {
        event.preventDefault();
        scrolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH_PIXELS);
        if (Math.abs(scrolled) >= NOTCH_PIXELS) {
            engine.tap(engine.controlNamed(scrolled > 0 ? "Wheel Down" : "Wheel Up"));
            scrolled = 0;
        }
    }, {passive: false});
}

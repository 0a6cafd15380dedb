/** Loads Warren, and runs it frame by frame. */
import {Display} from "./display.js";
import {downloadPacked} from "./download.js";
import {Engine} from "./engine.js";
import {FilesDialog} from "./files_dialog.js";
import {Gamepads} from "./gamepads.js";
import {linked} from "./incoming.js";
import {listenToKeyboard, listenToMouse} from "./keyboard.js";
import {describe, find, hasEnded, isTouched, showEnding, showMessage, showProgress, sizeText} from "./page.js";
import {Sound} from "./sound.js";
import {Storage} from "./storage.js";
import {claimFiles} from "./tabs.js";
import {TouchControls} from "./touch.js";
import {TouchTyping} from "./touch_typing.js";

/**
 * @param {string[]} names
 * @param {string} text
 */
function load(names, text) {
    return downloadPacked(names, (received, expected) => {
        showProgress(`${text}: ${sizeText(received)} of ${sizeText(expected)}`, received / expected);
    });
}

/**
 * The built-in episode can be played while the rest arrives. Then the site is kept for offline use.
 * @param {Engine} engine
 */
async function loadRest(engine) {
    try {
        for (const pack of await load(["rest.bin"], "Loading the other built-in games")) {
            engine.addBuiltin(pack);
        }
        if (engine.isOpen) {
            engine.call("web_refresh_library");
        }
    } catch (error) {
        showMessage("problem", `Some built-in games are missing, since ${describe(error)}. Reload to try again.`);
    }
    showMessage("activity", "");
    try {
        navigator.serviceWorker.register("service_worker.js").catch(console.warn);
    } catch {
        // A page served without HTTPS has none, and works only online.
    }
}

/**
 * @param {Engine} engine
 * @param {Storage} storage
 */
function saveWhenLeft(engine, storage) {
    const hide = () => {
        if (engine.isOpen) {
            engine.send("focusLost");
            engine.call("web_hide");
        }
    };
    addEventListener("blur", () => engine.send("focusLost"));
    // A phone may end a hidden page with no further notice.
    document.addEventListener("visibilitychange", () => document.hidden && hide());
    addEventListener("beforeunload", (event) => {
        hide();
        if (storage.holdsUnstoredPlay) {
            event.preventDefault();
        }
    });
}

/**
 * @param {Engine} engine
 * @param {FilesDialog} dialog
 */
function run(engine, dialog) {
    const display = new Display(engine);
    const sound = new Sound(engine);
    const gamepads = new Gamepads(engine);
    listenToKeyboard(engine, display, () => engine.isOpen && !dialog.isOpen);
    listenToMouse(engine, display);
    const touch = new TouchControls(engine, display);
    const typing = new TouchTyping(engine);

    /** @param {number} nowMs */
    function step(nowMs) {
        if (!engine.isOpen) {
            return;
        }
        try {
            gamepads.poll(dialog.isOpen ? () => dialog.close() : null);
            engine.call("web_note_touch", isTouched());
            const {width, height} = display.size;
            const frame = /** @type {import("./engine.js").Frame} */ (engine.query("web_frame", nowMs, width, height));
            display.show(frame);
            if (frame.isLive && isTouched()) {
                touch.relabel();
            }
            if (!frame.isTyping) {
                typing.putAway();
            }
            sound.fill();
            gamepads.rumble(frame.rumble);
            if (frame.showsFiles) {
                dialog.open();
            }
            requestAnimationFrame(step);
        } catch (error) {
            // Its memory cannot be trusted to write a save.
            engine.isOpen = false;
            showEnding(`Warren has stopped: ${describe(error)}. Your play up to a second ago is under Replays.`, "Reload");
            throw error;
        }
    }
    requestAnimationFrame(step);
}

/** @returns {Promise<?Engine>} Null if another tab took over first. */
async function start() {
    for (const button of document.querySelectorAll("[data-does=hide]")) {
        button.addEventListener("click", () => button.parentElement?.toggleAttribute("hidden", true));
    }
    const [program, episode] = await load(["engine.bin", "episode.bin"], "Loading");
    if (!program || !episode || !WebAssembly.validate(program)) {
        throw new Error("this browser is too old, and lacks WebAssembly’s SIMD");
    }
    const engine = await Engine.create(program);
    engine.addBuiltin(episode);

    const storage = new Storage(engine.fs, (problem) => showMessage("storage-problem", problem));
    showProgress("Waiting for Warren in your other tab. If this lasts, close that tab.", 1);
    await claimFiles(() => {
        engine.close();
        showEnding("Warren is now open in another tab.", "Play here instead");
        return storage.flush();
    });
    showProgress("Reading your files", 1);
    const isKnown = await storage.load();
    const links = new URLSearchParams(location.search).getAll("play");
    const cover = find("#cover", HTMLElement);
    // A save or a link may be of any game. On a later visit the rest is at hand already.
    const waits = isKnown || links.length > 0;
    cover.hidden = !waits && !hasEnded();
    const rest = loadRest(engine);
    if (waits) {
        await rest;
    }
    if (hasEnded()) {
        return null;
    }
    cover.hidden = true;
    engine.open();
    const dialog = new FilesDialog(engine, storage, rest);
    saveWhenLeft(engine, storage);
    run(engine, dialog);
    engine.call("web_note_touch", isTouched());
    for (const link of links) {
        await dialog.add(linked(link, engine.fs, showProgress), true);
    }
    if (links.length > 0 && engine.isOpen) {
        engine.call("web_offer_continue");
    }
    return engine;
}

/** For the console: `const engine = await (await import("./main.js")).started`. */
export const started = start().catch((error) => {
    showEnding(`Warren cannot start: ${describe(error)}.`, "Try again");
    throw error;
});

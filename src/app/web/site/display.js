/** The picture, fullscreen and pointer lock. */
import {KEY_ESCAPE} from "./keyboard.js";
import {find, isTouched} from "./page.js";

/** @typedef {import("./engine.js").Frame} Frame */

/** A browser may let the pointer go and then pass on the Esc that did it, which pauses too. */
const ESCAPE_WAIT_MS = 100;

export class Display {
    #stage = find("#stage", HTMLElement);
    #canvas = find("#picture", HTMLCanvasElement);
    #context = this.#canvas.getContext("2d", {alpha: false});
    #fullscreenButton = find("#fullscreen", HTMLButtonElement);
    #engine;
    #box = this.#stage.getBoundingClientRect();
    /** @type {?Frame} */
    #last = null;
    #isAskingFullscreen = false;
    /** Whether the pointer was locked, and not let go by the page itself. */
    #hadPointer = false;

    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
        new ResizeObserver(() => {
            this.#box = this.#stage.getBoundingClientRect();
        }).observe(this.#stage);
        // An iPhone has no fullscreen for a page.
        this.#fullscreenButton.hidden = !document.fullscreenEnabled;
        this.#fullscreenButton.onclick = () => {
            this.#fullscreenButton.blur();
            void this.#setFullscreen(!document.fullscreenElement);
        };
        document.addEventListener("fullscreenchange", () => {
            engine.noteFullscreen();
            this.#fullscreenButton.textContent = document.fullscreenElement ? "Leave fullscreen" : "Fullscreen";
        });
        document.addEventListener("pointerlockchange", () => setTimeout(() => {
            if (this.capturesMouse && !document.pointerLockElement && this.#hadPointer) {
                engine.tap(KEY_ESCAPE);
            }
            this.#hadPointer = Boolean(document.pointerLockElement);
        }, ESCAPE_WAIT_MS));
    }

    /** In device pixels, which the shell counts in. */
    get size() {
        const {width, height} = this.#box;
        return {width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio)};
    }

    get isLive() {
        return this.#last?.isLive ?? false;
    }

    get isTyping() {
        return this.#last?.isTyping ?? false;
    }

    get capturesMouse() {
        return this.#last?.capturesMouse ?? false;
    }

    /** @param {MouseEvent} event */
    pointAt({clientX, clientY}) {
        this.#engine.send("pointer", {
            x: (clientX - this.#box.left) * devicePixelRatio,
            y: (clientY - this.#box.top) * devicePixelRatio,
        });
    }

    /** A browser grants it only just after a press, so it is asked for again at each click. */
    async lockPointer() {
        if (this.capturesMouse && !document.pointerLockElement && !isTouched()) {
            try {
                await this.#stage.requestPointerLock();
            } catch {
                // The keys for looking around still work.
            }
        }
    }

    /** @param {Frame} frame */
    show(frame) {
        const before = this.#last;
        this.#last = frame;
        this.#paint(frame);
        document.body.classList.toggle("live", frame.isLive);
        document.body.classList.toggle("menu", frame.isMenu);
        if (frame.title !== before?.title) {
            document.title = frame.title ?? "Warren";
        }
        if (frame.capturesMouse && !before?.capturesMouse) {
            void this.lockPointer();
        } else if (!frame.capturesMouse && document.pointerLockElement) {
            this.#hadPointer = false;
            document.exitPointerLock();
        }
        if (frame.fullscreen !== Boolean(document.fullscreenElement)) {
            void this.#setFullscreen(frame.fullscreen);
        }
    }

    /** @param {Frame} frame */
    #paint({picture, place}) {
        const canvas = this.#canvas;
        const [left, top, width, height] = place.map((pixels) => `${pixels / devicePixelRatio}px`);
        Object.assign(canvas.style, {left, top, width, height});
        if (!picture) {
            return;
        }
        if (canvas.width !== picture.width || canvas.height !== picture.height) {
            canvas.width = picture.width;
            canvas.height = picture.height;
        }
        canvas.style.imageRendering = picture.smooth || place[2] < picture.width ? "auto" : "pixelated";
        const bytes = new Uint8ClampedArray(this.#engine.memory, picture.pixels, 4 * picture.width * picture.height);
        this.#context?.putImageData(new ImageData(bytes, picture.width), 0, 0);
    }

    /** @param {boolean} isWanted */
    async #setFullscreen(isWanted) {
        if (this.#isAskingFullscreen) {
            return;
        }
        this.#isAskingFullscreen = true;
        try {
            await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        } catch {
            // The setting goes back to what is so.
        }
        this.#isAskingFullscreen = false;
        this.#engine.noteFullscreen();
    }
}

/** A phone shows its keyboard only for a real field, so a hidden one passes its changes on. */
import {KEY_BACKSPACE, KEY_ENTER} from "./keyboard.js";
import {find, isTouched} from "./page.js";

/** The field is never empty, so that Backspace always changes it. */
const FILLER = " ";

export class TouchTyping {
    #field = find("#typing", HTMLInputElement);
    #engine;
    #sent = FILLER;

    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
        // The keyboard comes only in answer to a tap, which the shell has had by now.
        find("#stage", HTMLElement).addEventListener("click", () => {
            if (isTouched() && engine.isOpen && engine.call("web_is_typing")) {
                this.#field.value = this.#sent = FILLER;
                this.#field.focus();
            }
        });
        this.#field.addEventListener("input", () => this.#sendChange());
        this.#field.addEventListener("paste", (event) => event.stopPropagation());
        this.#field.addEventListener("keydown", (event) => {
            if (event.key === "Enter") {
                engine.tap(KEY_ENTER);
            }
            if (!/^(Escape|ArrowUp|ArrowDown)$/.test(event.key)) {
                event.stopPropagation();
            }
        });
    }

    putAway() {
        this.#field.blur();
    }

    /** A phone's keyboard names no keys, and may replace a whole word at once. */
    #sendChange() {
        const [before, now] = [[...this.#sent], [...this.#field.value]];
        let kept = 0;
        while (kept < before.length && before[kept] === now[kept]) {
            kept++;
        }
        before.slice(kept).forEach(() => this.#engine.tap(KEY_BACKSPACE));
        if (kept < now.length) {
            this.#engine.send("text", {text: now.slice(kept).join("")});
        }
        if (!this.#field.value) {
            this.#field.value = FILLER;
        }
        this.#sent = this.#field.value;
    }
}

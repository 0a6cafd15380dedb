/** The page's own elements and messages. Text goes in only as text, never as markup. */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
    const element = document.querySelector(selector);
    if (!(element instanceof type)) {
        throw new Error(`the page has no ${selector}`);
    }
    return element;
}

/** @param {unknown} error */
export function describe(error) {
    return error instanceof Error ? error.message || error.name : String(error);
}

/** @param {number} bytes */
export function sizeText(bytes) {
    return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * An empty text hides the message.
 * @param {"problem" | "storage-problem" | "activity"} id
 * @param {string} text
 */
export function showMessage(id, text) {
    find(`#${id} p`, HTMLElement).textContent = text;
    find(`#${id}`, HTMLElement).hidden = !text;
}

/** Whether the touch controls are showing, which they do until a key or a pad is used. */
export function isTouched() {
    return document.body.classList.contains("touched");
}

/** @param {boolean} touched */
export function setTouched(touched) {
    document.body.classList.toggle("touched", touched);
}

export function hasEnded() {
    return !find("#cover-reload", HTMLElement).hidden;
}

/**
 * Shows it on the cover while that is up, and later above the game.
 * @param {string} text
 * @param {number} share From 0 to 1.
 */
export function showProgress(text, share) {
    if (hasEnded()) {
        return;
    }
    const isCovered = !find("#cover", HTMLElement).hidden;
    if (isCovered) {
        find("#cover-text", HTMLElement).textContent = text;
    } else {
        showMessage("activity", text);
    }
    find(isCovered ? "#cover-progress" : "#activity progress", HTMLProgressElement).value = share;
}

/**
 * Covers the game for good, with a button that loads the page again.
 * @param {string} text
 * @param {string} label
 */
export function showEnding(text, label) {
    find("#files", HTMLDialogElement).close();
    document.exitPointerLock?.();
    find("#cover", HTMLElement).hidden = false;
    find("#cover-text", HTMLElement).textContent = text;
    find("#cover-progress", HTMLElement).hidden = true;
    const button = find("#cover-reload", HTMLButtonElement);
    button.textContent = label;
    button.hidden = false;
    button.onclick = () => location.reload();
}

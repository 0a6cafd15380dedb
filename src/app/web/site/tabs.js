/**
 * One tab at a time. Each has its own copy of the files, so two would write over each other's
 * records. The newest takes over, once the one before has stored its game.
 */

/**
 * Resolves when this tab may read the stored files.
 * @param {() => Promise<unknown>} giveWay Called when a newer tab wants them.
 * @returns {Promise<void>}
 */
export function claimFiles(giveWay) {
    const channel = new BroadcastChannel("warren");
    const released = new Promise((resolve) => {
        channel.onmessage = () => {
            channel.close();
            resolve(giveWay());
        };
    });
    channel.postMessage("wanted");
    return new Promise((resolve) => {
        // A page served without HTTPS has no locks, and neither has one that may not store.
        const held = navigator.locks?.request("warren", () => {
            resolve();
            return released;
        });
        Promise.resolve(held).catch(() => {}).then(() => resolve());
    });
}

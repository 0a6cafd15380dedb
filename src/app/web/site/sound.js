/**
 * Sound, mixed a little ahead at each frame and queued as buffers end to end. An AudioWorklet would
 * need HTTPS, and special headers to share the mixer's memory.
 */

/** As AUDIO_RATE_HZ. At the context's own rate the buffers meet without a click. */
const RATE_HZ = 48000;
/** How far ahead to mix. It grows each time the queue runs dry, and shrinks while it does not. */
const MIN_LEAD_FRAMES = 0.05 * RATE_HZ;
const MAX_LEAD_FRAMES = 0.15 * RATE_HZ;
const LEAD_GROWTH_FRAMES = 0.02 * RATE_HZ;
const MIN_BUFFER_FRAMES = 512;
const FULL_SCALE = 32768;

export class Sound {
    #engine;
    /** @type {?AudioContext} */
    #context = null;
    #leadFrames = MIN_LEAD_FRAMES;
    /** Where the queue ends, on the context's clock. */
    #endFrame = 0;

    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
        // A browser keeps a page silent until it is pressed.
        for (const kind of ["keydown", "pointerup", "gamepadconnected"]) {
            addEventListener(kind, () => {
                this.#context ??= new AudioContext({sampleRate: RATE_HZ});
                void this.#context.resume();
            });
        }
    }

    fill() {
        const context = this.#context;
        if (context?.state !== "running") {
            return;
        }
        const nowFrame = Math.ceil((context.currentTime + context.baseLatency) * RATE_HZ);
        if (this.#endFrame < nowFrame) {
            this.#leadFrames = Math.min(this.#leadFrames + LEAD_GROWTH_FRAMES, MAX_LEAD_FRAMES);
            this.#endFrame = nowFrame + MIN_BUFFER_FRAMES;
        } else {
            this.#leadFrames = Math.max(this.#leadFrames - 1, MIN_LEAD_FRAMES);
        }
        const count = nowFrame + this.#leadFrames - this.#endFrame;
        const address = count >= MIN_BUFFER_FRAMES ? this.#engine.call("web_sound", count) : 0;
        if (!address) {
            return;
        }
        const points = new Int16Array(this.#engine.memory, address, 2 * count);
        const buffer = context.createBuffer(2, count, RATE_HZ);
        for (const channel of [0, 1]) {
            const samples = buffer.getChannelData(channel);
            for (let i = 0; i < count; i++) {
                samples[i] = (points[2 * i + channel] ?? 0) / FULL_SCALE;
            }
        }
        const source = new AudioBufferSourceNode(context, {buffer});
        source.connect(context.destination);
        source.start(this.#endFrame / RATE_HZ);
        this.#endFrame += count;
    }
}

// make bench-web: how fast the shareware's levels are in Chromium, beside the native build.
import fs from "node:fs";
import path from "node:path";
import {DATA, chooseUntilLive, diagnose, launch, native, settled, visitor, zipOf} from "./browser.js";

const SLOWDOWN = 4;
const SECONDS = 10;

if (!DATA) {
    console.error("bench.js: set WARREN_TEST_DATA to the folder that holds jj2/shareware");
    process.exit(2);
}
const data = path.join(DATA, "jj2/shareware");
const browser = await launch();
const visit = await visitor(browser, {viewport: {width: 1280, height: 720}});
const page = await visit.open();
const session = await visit.context.newCDPSession(page);
await session.send("Performance.enable", {timeDomain: "threadTicks"});
await settled(page);

async function counters() {
    const {metrics} = await session.send("Performance.getMetrics");
    return {
        workMs: 1000 * metrics.find(({name}) => name === "TaskDuration").value,
        ...await page.evaluate(() => ({frames: window.frameCount, ms: performance.now()})),
    };
}

/** A page has no processor clock, so its figures are scaled by the share that its thread got. */
async function bench(name) {
    const before = await counters();
    const figures = await page.evaluate((level) => window.engine.ask("web_bench", `/tmp/${level}`, "/tmp/shareware"), name);
    const after = await counters();
    const share = (after.workMs - before.workMs) / (after.ms - before.ms);
    return figures.replace(/[\d.]+(?= ms)/g, (ms) => (ms * share).toFixed(4));
}

async function play(rate) {
    await session.send("Emulation.setCPUThrottlingRate", {rate});
    const before = await counters();
    await page.waitForTimeout(1000 * SECONDS);
    const after = await counters();
    await session.send("Emulation.setCPUThrottlingRate", {rate: 1});
    const count = after.frames - before.frames;
    return `${(1000 * count / (after.ms - before.ms)).toFixed(1)} frames a second, ` +
        `${((after.workMs - before.workMs) / count).toFixed(2)} ms of the main thread's processor time each`;
}

visit.site.extra.set("jazz.zip", zipOf("jazz.zip", ...fs.readdirSync(data).map((name) => path.join(data, name))));
await visit.open("?play=jazz.zip", page);
for (const name of ["Share1.j2l", "Share2.j2l", "Share3.j2l"]) {
    const level = path.join(data, name);
    visit.site.extra.set(name, level);
    await visit.open(`?play=${name}`, page);
    console.log(`${name}\n  native:   ${native("tests/web-native", "bench", level, data)}`);
    await diagnose(page, visit.site, "web_bench", level, data);
    console.log(`  Chromium: ${await bench(name)}`);
    await chooseUntilLive(page);
    await page.keyboard.down("ArrowRight");
    await page.keyboard.down("x");
    console.log(`  playing:  ${await play(1)}\n  slowed ${SLOWDOWN} times: ${await play(SLOWDOWN)}`);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.up("x");
}
await visit.leave();
await browser.close();

// The browser's build against the native one.
import assert from "node:assert/strict";
import {execFileSync, spawnSync} from "node:child_process";
import path from "node:path";
import {after, before, test} from "node:test";
import {BUILD, DATA, SOURCE, WEB_BUILD, diagnose, launch, native, needsData, scratch, settled, visitor} from "./browser.js";

const REPLAYS = [
    ["jj2/replays/toad-jazz.wrn"],
    ["jj2/replays/wisps.txt"],
    ["romp/fixtures/all-doors.wrn"],
    ["jj2/replays/share-episode.wrn", "jj2/shareware"],
    ["cosmo/fixtures/episode1.wrn", "cosmo"],
];

let browser;
let visit;
let page;
before(async () => {
    browser = await launch();
    visit = await visitor(browser);
    page = await visit.open();
    await settled(page);
});
after(() => visit.leave().finally(() => browser.close()));

/** A text holds only inputs, so the native program makes a replay of it. */
function recorded(file) {
    if (!file.endsWith(".txt")) {
        return file;
    }
    const replay = path.join(scratch, `${path.basename(file, ".txt")}.wrn`);
    native("warren", "replay", file, "-o", replay);
    return replay;
}

for (const [name, folder] of REPLAYS) {
    test(`${name} gives the same states and frames`, folder ? needsData : {}, async (t) => {
        const replay = recorded(path.join(SOURCE, "tests/games", name));
        const data = folder ? path.join(DATA, folder) : "";
        const expected = native("tests/web-native", "digest", replay, data);
        // Whether a stored replay still verifies is for its game's tests. The builds must agree on it.
        assert.match(expected, /^(as recorded|differs), [1-9]\d{3,} ticks, states \w{16}, frames \w{16}$/);
        assert.equal(await diagnose(page, visit.site, "web_digest", replay, data), expected);
        t.diagnostic(expected);
    });
}

test("the SIMD loops are used, and give the portable loops' pixels", async () => {
    assert.match(await page.evaluate(() => window.engine.ask("web_bench", "jj2", "")), /^draw (?!0\.000)[\d.]+ ms with simd128/);
});

test("sizes from files do not wrap round at 32 bits", () => {
    assert.match(execFileSync(process.execPath, [path.join(WEB_BUILD, "web-sizes.cjs")], {encoding: "utf8"}), /^ok: /);
});

test("restored games run on as they did, with and without scripts", (t) => {
    const env = {WARREN_SOURCE: SOURCE, WARREN_BUILD: BUILD};
    const done = spawnSync(process.execPath, [path.join(WEB_BUILD, "warren-tests.cjs")], {env, encoding: "utf8"});
    assert.equal(done.status, 0, done.stdout + done.stderr);
    assert.match(done.stdout, /OK \] a_scripted_level_stays_in_sync/);
    t.diagnostic(/PASSED.*/.exec(done.stderr)[0]);
});

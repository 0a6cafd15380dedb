// The browser's build against the native one.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import path from "node:path";
import {after, before, test} from "node:test";
import {DATA, SOURCE, WEB_BUILD, diagnose, launch, native, needsData, settled, visitor} from "./browser.js";

const REPLAYS = [
    ["jj2/replays/toad-jazz.wrn"],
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

for (const [name, folder] of REPLAYS) {
    test(`${name} gives the same states and frames`, folder ? needsData : {}, async (t) => {
        const replay = path.join(SOURCE, "tests/games", name);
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

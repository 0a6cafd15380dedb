// The site as a person uses it.
import assert from "node:assert/strict";
import {randomBytes} from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import {after, before, test} from "node:test";
import {
    BUILD, DATA, PRACTICE, SOURCE, chooseUntilLive, fetchBy, frames, launch, native, needsData, openFiles, pick,
    ready, savedInputs, scratch, settled, tick, ticks, until, visitor, zipOf,
} from "./browser.js";

const RELEASE_1 = path.join(SOURCE, "tests/fixtures/release-1");
/** Less play than ten seconds leaves no autosave. */
const AUTOSAVE_TICKS = 720;
const PHONE = {viewport: {width: 844, height: 390}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
const UPRIGHT_PHONE = {...PHONE, viewport: {width: 390, height: 844}};

let browser;
before(async () => {
    browser = await launch();
});
after(() => browser.close());

function visiting(name, options, scene) {
    test(name, options.skip ? options : {}, async () => {
        const visit = await visitor(browser, options.device);
        try {
            await scene(visit);
        } finally {
            await visit.leave();
        }
    });
}

function holdsTogether(lines, ...buttons) {
    return lines.some((line) => buttons.every((button) => line.split(" ").includes(button)));
}

async function reload(page) {
    await page.reload();
    await ready(page);
}

async function playPractice(visit) {
    visit.site.extra.set("Practice.j2l", PRACTICE);
    const page = await visit.open("?play=Practice.j2l");
    await chooseUntilLive(page);
    return page;
}

visiting("the episode is played after 6 MB, by keys, and continued offline after a reload", {}, async (visit) => {
    let sendRest;
    visit.site.held.set("rest.bin", new Promise((resolve) => {
        sendRest = resolve;
    }));
    const page = await visit.open();
    await page.evaluate(() => {
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...values) {
            window.wasHeard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
            start.apply(this, values);
        };
    });
    await chooseUntilLive(page);
    const bytes = [...visit.site.sent.values()].reduce((a, b) => a + b);
    assert.ok(bytes > 1e6 && bytes <= 6e6, `${bytes} bytes`);
    console.log(`The first download is ${bytes} bytes.`);
    sendRest();

    const keys = ["ArrowRight", "Shift", "Space", "x"];
    for (const key of keys) {
        await page.keyboard.down(key);
    }
    await ticks(page, 30);
    for (const key of keys) {
        await page.keyboard.up(key);
    }
    await page.evaluate(() => {
        window.wasHeard = false;
    });
    await until(page, () => window.wasHeard);
    const beforeRewind = await tick(page);
    await page.keyboard.down("r");
    await until(page, (limit) => window.frame.tick < limit, beforeRewind);
    await page.keyboard.up("r");
    await ticks(page, AUTOSAVE_TICKS);
    await settled(page);
    const title = await page.title();
    const left = await tick(page);

    visit.site.stop();
    await reload(page);
    assert.equal(await tick(page), -1);
    await page.keyboard.press("Enter");
    await frames(page, 2);
    assert.equal(await page.title(), title);
    assert.ok(await tick(page) >= left);
    await chooseUntilLive(page);
    assert.ok(holdsTogether(await savedInputs(page), "right", "run", "jump", "fire"));
});

visiting("a zip is played, remembered and removed, and its name stays text", {}, async (visit) => {
    const name = "<img src=x> pack.zip";
    const page = await visit.open();
    await openFiles(page);
    await pick(page, "#add-files", zipOf("notes.zip", path.join(SOURCE, "LICENSE")));
    await page.getByText("notes.zip: holds no game").waitFor();
    await pick(page, "#add-files", zipOf(name, PRACTICE));
    await page.locator("#files").waitFor({state: "hidden"});
    await chooseUntilLive(page);
    assert.match(await page.title(), /Practice/);

    await reload(page);
    await openFiles(page);
    assert.deepEqual(await page.locator("#games span").allTextContents(), [name]);
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", {name: `Remove ${name}`}).click();
    await reload(page);
    await openFiles(page);
    assert.equal(await page.locator("#games li").count(), 0);
});

visiting("a real game's folder is picked, and another's zip is dropped", needsData, async (visit) => {
    const page = await visit.open();
    await openFiles(page);
    await pick(page, "#add-folder", path.join(DATA, "cosmo"));
    await page.locator("#files").waitFor({state: "hidden"});
    const session = await visit.context.newCDPSession(page);
    const data = {items: [], files: [zipOf("jazz.zip", path.join(DATA, "jj2/shareware"))], dragOperationsMask: 1};
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", {type, x: 100, y: 100, data});
        await frames(page, 2);
    }
    await until(page, () => document.querySelectorAll("#games li").length === 2);

    // Each replay can be played only if its game is remembered.
    for (const replay of ["cosmo/fixtures/episode1.wrn", "jj2/replays/share1-jazz.wrn"]) {
        visit.site.extra.set(replay, path.join(SOURCE, "tests/games", replay));
        await visit.open(`?play=${replay}`, page);
        await ticks(page, 5);
    }
});

visiting("a link opens a level pack, and nothing from another site", {}, async (visit) => {
    visit.site.extra.set("packs/my pack.zip", zipOf("linked.zip", PRACTICE));
    const page = await visit.open("?play=packs/my%20pack.zip");
    assert.match(await page.title(), /Practice/);
    await reload(page);
    assert.equal(await page.locator("#games li").count(), 1);

    // This same server, under another origin's name.
    await visit.open(`?play=${visit.site.origin.replace("127.0.0.1", "localhost")}/warren/packs/my%20pack.zip`, page);
    await page.getByText("may only name a file of this same site").waitFor();
    await visit.open("?play=absent.zip", page);
    await page.getByText("absent.zip cannot be opened: the server answered 404").waitFor();
});

visiting("a link that is reloaded offline offers to continue, and its replay is whole", {}, async (visit) => {
    visit.site.extra.set("pack.zip", zipOf("pack.zip", PRACTICE));
    const page = await visit.open("?play=pack.zip");
    await chooseUntilLive(page);
    await ticks(page, AUTOSAVE_TICKS);
    await settled(page);
    const left = await tick(page);
    visit.site.stop();
    await reload(page);
    assert.ok(await page.evaluate(() => window.frame.isMenu));
    await page.keyboard.press("Enter");
    await frames(page, 2);
    assert.ok(await tick(page) >= left);
    await openFiles(page);
    const replay = await fetchBy(page, page.getByRole("button", {name: /^Export replays/}).last());
    fs.copyFileSync(PRACTICE, path.join(path.dirname(replay), path.basename(PRACTICE)));
    assert.match(native("warren", "replay", replay, "--verify"), /cut short: no/);
});

visiting("the desktop program's files are imported and exported unchanged", {}, async (visit) => {
    const records = path.join(RELEASE_1, "records.json");
    const settings = path.join(scratch, "settings (1).ini");
    fs.writeFileSync(settings, "[keyboard]\njump = N\n");
    let page = await playPractice(visit);
    await openFiles(page);
    await pick(page, "#import", [records, settings]);
    await page.getByText("Imported 2 files. What they replaced is kept as settings.1.ini.").waitFor();
    const all = await fetchBy(page, page.locator("#export"));

    const other = await visitor(browser);
    page = await playPractice(other);
    await openFiles(page);
    await pick(page, "#import", all);
    await page.getByText("Imported").waitFor();
    const exported = await fetchBy(page, page.getByRole("button", {name: "Export records.json"}));
    assert.deepEqual(fs.readFileSync(exported), fs.readFileSync(records));
    await reload(page);
    await chooseUntilLive(page);
    await page.keyboard.press("n");
    await ticks(page, 5);
    assert.ok(holdsTogether(await savedInputs(page), "jump"));
    await other.leave();
});

visiting("imported records are merged with those that are there", {}, async (visit) => {
    const first = JSON.parse(fs.readFileSync(path.join(RELEASE_1, "records.json")));
    const [meadow, kitchen] = first.records;
    const garden = {...kitchen, level: "garden.romp", replay: "../settings.wrn"};
    const theirs = path.join(scratch, "theirs/warren");
    fs.mkdirSync(path.join(theirs, "records"), {recursive: true});
    fs.writeFileSync(path.join(theirs, "records", meadow.replay), "faster");
    fs.writeFileSync(path.join(theirs, "records", kitchen.replay), "slower");
    const records = [{...meadow, time_us: 1000}, {...kitchen, time_us: 99e6, score: 7}, garden];
    fs.writeFileSync(path.join(theirs, "records.json"), JSON.stringify({version: 1, records}));
    const own = path.join(scratch, "own/warren");
    fs.cpSync(path.join(RELEASE_1, "records"), path.join(own, "records"), {recursive: true});
    fs.copyFileSync(path.join(RELEASE_1, "records.json"), path.join(own, "records.json"));
    const damaged = path.join(scratch, "records (1).json");
    fs.writeFileSync(damaged, "{");

    const page = await visit.open();
    await openFiles(page);
    await pick(page, "#import", zipOf("own.zip", own));
    await page.getByText("Imported 3 files.").waitFor();
    await pick(page, "#import", damaged);
    await page.getByText(/(^|\s)records\.json:1: /).waitFor();
    await pick(page, "#import", zipOf("theirs.zip", theirs));
    await page.getByText("kept the better of each record").waitFor();
    const exported = async (name) => fs.readFileSync(await fetchBy(page, page.getByRole("button", {name: `Export ${name}`})));
    assert.deepEqual(JSON.parse(await exported("records.json")).records,
        [records[0], {...kitchen, score: 7}, {...garden, replay: ""}]);
    assert.equal(String(await exported(`records/${meadow.replay}`)), "faster");
    assert.deepEqual(await exported(`records/${kitchen.replay}`), fs.readFileSync(path.join(own, "records", kitchen.replay)));
});

visiting("full storage is reported, and what it refused is stored once there is room", {}, async (visit) => {
    // Chromium remembers how much room there is, so the limit must come before the first write.
    const session = await visit.context.newCDPSession(await visit.context.newPage());
    const {origin} = visit.site;
    await session.send("Storage.overrideQuotaForOrigin", {origin, quotaSize: 1e6});
    const page = await playPractice(visit);
    const noise = path.join(scratch, "noise.bin");
    fs.writeFileSync(noise, randomBytes(4e6));
    await openFiles(page);
    await pick(page, "#add-mod", zipOf("large.zip", noise));
    await page.getByText("storage is full").waitFor();
    await session.send("Storage.overrideQuotaForOrigin", {origin});
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", {name: "Remove Practice"}).click();
    await page.locator("#storage-problem").waitFor({state: "hidden"});
    await visit.open("", page);
    await openFiles(page);
    assert.deepEqual(await page.locator("#games span").allTextContents(), ["large.zip"]);
});

visiting("forbidden storage is reported, and play goes on", {}, async (visit) => {
    await visit.context.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("access denied", "SecurityError");
        };
    });
    const page = await playPractice(visit);
    await page.getByText("does not let Warren store anything (access denied)").waitFor();
    await ticks(page, 5);
    assert.ok((await savedInputs(page)).length > 0);
});

visiting("a hidden tab pauses, and a second tab takes over its files", {}, async (visit) => {
    const first = await playPractice(visit);
    await ticks(first, 5);
    await first.keyboard.press("F5");
    await first.evaluate(() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await frames(first, 2);
    const paused = await tick(first);
    await frames(first, 10);
    assert.equal(await tick(first), paused);

    const second = await visit.open();
    await first.getByText("now open in another tab").waitFor();
    await openFiles(second);
    await second.getByRole("button", {name: /^Export saves\/quick/}).waitFor();
});

visiting("two thumbs run, jump and fire together", {device: PHONE}, async (visit) => {
    const page = await playPractice(visit);
    const centre = async (selector) => {
        const box = await page.locator(selector).boundingBox();
        return {x: box.x + box.width / 2, y: box.y + box.height / 2};
    };
    const [stick, jump, fire] = await Promise.all(["#stick", "#buttons [data-action=jump]", "[data-action=fire]"].map(centre));
    const left = {id: 0, x: stick.x + 60, y: stick.y};
    const right = {id: 1, x: (jump.x + fire.x) / 2, y: (jump.y + fire.y) / 2};
    const session = await visit.context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", {type, touchPoints});
    await touch("touchStart", left, right);
    await ticks(page, 20);
    await touch("touchEnd");
    await ticks(page, 5);
    const inputs = (await savedInputs(page)).filter(Boolean);
    assert.ok(holdsTogether(inputs, "right", "run", "jump", "fire"));
    assert.doesNotMatch(inputs.at(-1), /right|run|jump|fire/);
});

visiting("a phone types in Search", {device: UPRIGHT_PHONE}, async (visit) => {
    const page = await visit.open();
    const tapAt = async (x, y) => {
        await page.touchscreen.tap(x, y);
        await frames(page, 3);
    };
    // The first row of the home screen is Play, and the first of that is Search.
    await tapAt(100, 137);
    await tapAt(100, 105);
    assert.equal(await page.evaluate(() => document.activeElement.id), "typing");
    await page.keyboard.insertText("orchardx");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await frames(page, 3);
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "typing");
    await chooseUntilLive(page, () => tapAt(100, 92));
    assert.match(await page.title(), /Orchard/);
});

visiting("a sideways phone pauses a replay", {device: PHONE}, async (visit) => {
    visit.site.extra.set("run.wrn", path.join(SOURCE, "tests/games/romp/fixtures/all-doors.wrn"));
    const page = await visit.open("?play=run.wrn");
    await ticks(page, 2);
    await page.getByText("Pause or play").tap();
    await frames(page, 2);
    const paused = await tick(page);
    await frames(page, 10);
    assert.equal(await tick(page), paused);
    await page.getByText("+5 s").tap();
    await until(page, (limit) => window.frame.tick > limit, paused);
});

visiting("a pad plays", {}, async (visit) => {
    await visit.context.addInitScript(() => {
        const buttons = Array.from({length: 17}, () => ({value: 0}));
        window.pad = {id: "Test pad (STANDARD GAMEPAD)", mapping: "standard", buttons, axes: [0, 0, 0, 0]};
        navigator.getGamepads = () => [window.pad];
    });
    const page = await playPractice(visit);
    const setA = async (value) => {
        await page.evaluate((strength) => Object.assign(window.pad.buttons[0], {value: strength}), value);
        await frames(page, 2);
    };
    await setA(1);
    await setA(0);
    await chooseUntilLive(page, () => setA(1).then(() => setA(0)));
    await page.evaluate(() => window.pad.axes.fill(-1, 0, 1));
    await setA(1);
    await ticks(page, 10);
    assert.ok(holdsTogether(await savedInputs(page), "left", "jump"));
});

visiting("Romp locks the pointer, and F11 fills the screen", {}, async (visit) => {
    visit.site.extra.set("tower.romp", path.join(BUILD, "content/romp/tower.romp"));
    const page = await visit.open("?play=tower.romp");
    await chooseUntilLive(page);
    await page.mouse.click(400, 200);
    await until(page, () => document.pointerLockElement !== null);
    await page.waitForTimeout(300);
    // As Esc does, of which the page hears nothing else.
    await page.evaluate(() => document.exitPointerLock());
    await until(page, () => !window.frame.isLive);
    await page.keyboard.press("F11");
    await until(page, () => document.fullscreenElement !== null);
});

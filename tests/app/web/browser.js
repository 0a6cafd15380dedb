// A plain web server on loopback, and Chromium on its page.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import {fileURLToPath} from "node:url";
import {chromium} from "playwright-core";

export const SOURCE = fileURLToPath(new URL("../../..", import.meta.url));
export const BUILD = path.resolve(process.env.WARREN_BUILD ?? "build");
export const WEB_BUILD = path.resolve(process.env.WARREN_WEB_BUILD ?? "build-web");
export const DATA = process.env.WARREN_TEST_DATA;
/** The level that the tests add as a maker's own. */
export const PRACTICE = path.join(BUILD, "content/jj2/Practice.j2l");
export const needsData = {skip: !DATA && "WARREN_TEST_DATA is not set"};

const TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"};
const PATIENCE_MS = 90000;

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "warren-web-"));
process.on("exit", () => fs.rmSync(scratch, {recursive: true, force: true}));

export function native(program, ...words) {
    const env = {HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch};
    return execFileSync(path.join(BUILD, program), words, {env, encoding: "utf8"}).trim();
}

/** Returns the zip's path. */
export function zipOf(name, ...files) {
    const zip = path.join(scratch, name);
    execFileSync("python3", ["-m", "zipfile", "-c", zip, ...files]);
    return zip;
}

/** The site is in a folder, and nothing is sent with a file but its type and length. */
async function serve() {
    const site = {extra: new Map(), held: new Map(), sent: new Map()};
    const server = http.createServer(async (request, response) => {
        const name = decodeURIComponent(new URL(request.url, "http://x").pathname).replace("/warren/", "") || "index.html";
        const file = site.extra.get(name) ?? path.join(WEB_BUILD, "site", path.basename(name));
        await site.held.get(name);
        if (request.method !== "GET" || !fs.existsSync(file)) {
            site.hasStrayRequest ||= request.method !== "GET";
            response.writeHead(404).end();
            return;
        }
        const bytes = fs.readFileSync(file);
        site.sent.set(name, bytes.length);
        response.writeHead(200, {
            "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream",
            "Content-Length": bytes.length,
        }).end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.origin = `http://127.0.0.1:${server.address().port}`;
    site.stop = () => {
        server.close();
        server.closeAllConnections();
    };
    return site;
}

export function launch() {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], {encoding: "utf8"}).trim();
    return chromium.launch({executablePath, args: ["--disable-quic"]});
}

/** A visitor with nothing stored. `leave` checks that no script failed and nothing left the site. */
export async function visitor(browser, options = {}) {
    const site = await serve();
    const context = await browser.newContext({viewport: {width: 800, height: 450}, ...options});
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("request", (request) => {
        if (new URL(request.url()).origin !== site.origin) {
            faults.push(`a request to ${request.url()}`);
        }
    });
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) {
            faults.push(message.text());
        }
    });
    return {
        site,
        context,
        async open(query = "", page = undefined) {
            page ??= await context.newPage();
            await page.goto(`${site.origin}/warren/${query}`);
            await ready(page);
            return page;
        },
        async leave() {
            await context.close();
            site.stop();
            assert.deepEqual(faults, []);
            assert.ok(!site.hasStrayRequest, "something was sent to the server");
        },
    };
}

/** Waits for the shell, and has the page keep its `engine` and last `frame` for the test to see. */
export async function ready(page) {
    await page.evaluate(async () => {
        const engine = await (await import("./main.js")).started;
        const query = engine.query.bind(engine);
        window.engine = engine;
        window.frameCount = 0;
        engine.query = (name, ...values) => {
            const reply = query(name, ...values);
            if (name === "web_frame") {
                window.frame = reply;
                window.frameCount++;
            }
            return reply;
        };
    });
    await frames(page, 2);
}

/** Playwright's own waitForFunction needs eval, which the page forbids. */
export async function until(page, condition, value = undefined) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!await page.evaluate(condition, value)) {
        assert.ok(Date.now() < deadline, `never came true: ${condition}`);
        await page.waitForTimeout(30);
    }
}

export async function frames(page, count) {
    const end = await page.evaluate(() => window.frameCount) + count;
    await until(page, (wanted) => window.frameCount >= wanted, end);
}

export function tick(page) {
    return page.evaluate(() => window.frame.tick);
}

export async function ticks(page, count) {
    await until(page, (wanted) => window.frame.tick >= wanted, await tick(page) + count);
}

/** Takes the first row of each menu until a game is being played. */
export async function chooseUntilLive(page, choose = () => page.keyboard.press("Enter")) {
    for (let presses = 0; presses < 12; presses++) {
        await frames(page, 4);
        if (await page.evaluate(() => window.frame.isLive)) {
            return;
        }
        await choose();
    }
    assert.fail("no game began");
}

/** Without going through the menus, whose rows are the shell's own tests' concern. */
export async function openFiles(page) {
    await page.evaluate(() => document.querySelector("[data-does=files]").click());
}

export async function pick(page, button, files) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
    await chooser.setFiles(files);
}

/** Returns the downloaded file's path. */
export async function fetchBy(page, button) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const file = path.join(fs.mkdtempSync(path.join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(file);
    return file;
}

/** The lines of input of the newest save, once the desktop program has verified it. */
export async function savedInputs(page) {
    await page.keyboard.press("F5");
    await openFiles(page);
    const save = await fetchBy(page, page.getByRole("button", {name: /^Export saves\/quick/}));
    await page.click("#files-close");
    fs.copyFileSync(PRACTICE, path.join(path.dirname(save), path.basename(PRACTICE)));
    assert.match(native("warren", "replay", save, "--verify"), /verified: yes/);
    native("warren", "replay", save, "-o", `${save}.txt`);
    return fs.readFileSync(`${save}.txt`, "utf8").split("\n");
}

/** Puts files where the engine can read them, and calls a function of diagnostics.c. */
export async function diagnose(page, site, name, file, data) {
    const files = [[file, `/tmp/${path.basename(file)}`],
        ...data ? fs.readdirSync(data).map((each) => [path.join(data, each), `/tmp/${path.basename(data)}/${each}`]) : []];
    files.forEach(([from], index) => site.extra.set(`file${index}`, from));
    return page.evaluate(async ([call, targets, folder]) => {
        const {write} = await import("./disk.js");
        for (const [index, target] of targets.entries()) {
            write(window.engine.fs, target, new Uint8Array(await (await fetch(`file${index}`, {cache: "no-store"})).arrayBuffer()));
        }
        return window.engine.ask(call, targets[0], folder);
    }, [name, files.map(([, to]) => to), data ? `/tmp/${path.basename(data)}` : ""]);
}

/** Waits until the built-in games have all arrived and the site is kept for offline use. */
export function settled(page) {
    return until(page, async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated");
}

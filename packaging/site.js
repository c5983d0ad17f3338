// Lays out the site: `node packaging/site.js FOLDER`. It takes the module and the pack from where `./dev web` has put
// them. All but the page's own few files go into a folder that is named for their contents, so no cache mixes versions.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { unzipSync, zipSync } from "fflate";

/** What of the pack only missions need. Of the sounds, only those that the game does not miss in a menu. */
const ART = /^data\/((article|levels|model|sky|texture)\/|sound\/(step|hit-|far-|cue-(?!move|accept|back)))/;
/** What even missions can start without. */
const MUSIC = /^data\/(music|ambience)\//;
const FONTS = "/usr/share/fonts";
/** The faces in Noto's collections. */
const FACE = { japanese: 0, korean: 1, mono: 5 };

const site = path.resolve(process.argv[2]);
const project = (/** @type {string} */ name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const [page, generated] = ["platform-web/page", "platform-web/page/generated"].map(project);
const hash = (/** @type {(string | Uint8Array)[]} */ parts) =>
  parts.reduce((sum, part) => sum.update(part), createHash("sha256")).digest("hex").slice(0, 12);

/**
 * What `make` gives, which is slow, and is kept for as long as its inputs stay the same.
 * @param {string} name
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Uint8Array} make
 */
function gzipped(name, inputs, make) {
  const [kept, key] = [`${generated}/kept/${name}`, hash([...inputs, make.toString()])];
  if (!fs.existsSync(`${kept}/${key}`)) {
    // It packs a twentieth smaller than zlib can.
    const bytes = execFileSync("libdeflate-gzip", ["-12", "-c"], { input: make(), maxBuffer: Infinity });
    fs.rmSync(kept, { recursive: true, force: true });
    fs.mkdirSync(kept, { recursive: true });
    fs.writeFileSync(`${kept}/${key}`, bytes);
  }
  return fs.readFileSync(`${kept}/${key}`);
}

const range = (/** @type {number} */ first, /** @type {number} */ last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @param {string} encoding One whose characters beyond ASCII take two bytes. */
function charactersOf(encoding) {
  const pairs = range(0x81, 0xfe).flatMap((lead) => range(0x40, 0xfe).flatMap((trail) => [lead, trail, 0x0a]));
  return [...new TextDecoder(encoding).decode(Uint8Array.from(pairs))].filter((it) => /[^\p{C}\ufffd]/u.test(it));
}

/** @type {Map<string, Uint8Array>} */
const versioned = new Map();
const addData = (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) => void versioned.set(`data/${name}.bin`, bytes);

/**
 * Adds the regular and the bold of a face, cut down to these characters, and gives their names.
 * @param {string} name
 * @param {number} face
 * @param {string[]} characters
 */
const addFace = (name, face, characters) => ["Regular", "Bold"].map((weight) => {
  const [file, input] = [`${FONTS}/opentype/noto/NotoSansCJK-${weight}.ttc`, [...new Set(characters)].join("")];
  const flags = [`--face-index=${face}`, "--text-file=-", "--layout-features=ccmp,kern,liga,mark", "--no-hinting", "--desubroutinize"];
  const cut = () => {
    execFileSync("hb-subset", [file, ...flags, `--output-file=${generated}/cut.otf`], { input });
    return fs.readFileSync(`${generated}/cut.otf`);
  };
  addData(`${name}-${weight}`, gzipped(`${name}-${weight}`, [file, input, ...flags], cut));
  return `${name}-${weight}`;
});

function addFonts() {
  const codes = (/** @type {[number, number][]} */ ...ranges) => ranges.flatMap((ends) => range(...ends)).map((code) => String.fromCodePoint(code));
  // Letters, punctuation, arrows and shapes.
  const common = codes([0x20, 0x7e], [0xa0, 0x17f], [0x2010, 0x2060], [0x20a9, 0x20ac], [0x2190, 0x2199], [0x215b, 0x215e], [0x2212, 0x2212], [0x25a0, 0x25cf]);
  const hangul = codes([0x3131, 0x318e], [0xac00, 0xd7a3]);
  const classic = ["shift_jis", "euc-kr"].flatMap(charactersOf).filter((it) => !/\p{sc=Hang}/u.test(it));
  const usedIn = (/** @type {string} */ tag) => fs.readdirSync(project(`languages/${tag}`))
    .flatMap((file) => [...fs.readFileSync(project(`languages/${tag}/${file}`), "utf8")]).filter((it) => it > "~");
  const eastAsian = [...classic, ...usedIn("ja"), ...codes([0x3000, 0x30ff], [0xff01, 0xff9f])];
  // Old briefings are drawn with these signs, which must line up.
  const signs = classic.filter((it) => !/[\p{scx=Han}\p{scx=Kana}\p{scx=Hira}\uff00-\uffef]/u.test(it));
  const other = fs.readFileSync(`${FONTS}/truetype/dejavu/DejaVuSans.ttf`);
  addData("other", gzipped("other", [other], () => other));
  return {
    first: [...addFace("latin", FACE.japanese, [...common, ...signs, ...usedIn("en")]), ...addFace("mono", FACE.mono, common)],
    japanese: addFace("japanese", FACE.japanese, [...common, ...eastAsian]),
    korean: addFace("korean", FACE.korean, hangul),
    other: ["other"],
  };
}

/** Splits the pack into zips: the menu's, the art, and one for each piece of music, whose names it gives. */
function addPack() {
  const whole = fs.readFileSync(`${generated}/pack.zip`);
  const partOf = (/** @type {string} */ file) => (MUSIC.test(file) ? `music/${path.parse(file).name}` : ART.test(file) ? "art" : "menu");
  const parts = new Set();
  unzipSync(whole, { filter: ({ name }) => !parts.add(partOf(name)) });
  for (const part of parts) {
    const zip = () => zipSync(unzipSync(whole, { filter: ({ name }) => partOf(name) === part }), { mtime: "2000-01-01" });
    addData(part, gzipped(part, [whole, ART.source, MUSIC.source], zip));
  }
  // The menu's music is the first to be missed.
  return [...parts].filter((part) => part.startsWith("music/")).sort((a, b) => Number(b === "music/menu") - Number(a === "music/menu"));
}

function readWords() {
  const tags = fs.readdirSync(project("languages")).filter((tag) => fs.existsSync(project(`languages/${tag}/web.ftl`)));
  const lines = (/** @type {string} */ tag) => fs.readFileSync(project(`languages/${tag}/web.ftl`), "utf8").matchAll(/^(\S+) = (.*)$/gm);
  return Object.fromEntries(tags.map((tag) => [tag, Object.fromEntries([...lines(tag)].map(([, id, text]) => [id, text]))]));
}

for (const [name, file] of [["module", "oxops_bg.wasm"], ["invites", "invites_bg.wasm"]]) {
  const wasm = fs.readFileSync(`${generated}/${file}`);
  addData(name, gzipped(name, [wasm], () => wasm));
}
const [music, fonts] = [addPack(), addFonts()];
const lengths = Object.fromEntries([...versioned].map(([name, { length }]) => [name.replace(/^data\/|\.bin$/g, ""), length]));
fs.writeFileSync(`${generated}/site.js`, `export const fonts = ${JSON.stringify(fonts)};
export const words = ${JSON.stringify(readWords())};
/** @type {Record<string, number>} */
export const lengths = ${JSON.stringify(lengths)};
/** @type {string[]} */
export const music = ${JSON.stringify(music)};
`);
const scripts = fs.readdirSync(page).filter((name) => /\.(js|css)$/.test(name) && name !== "worker.js");
for (const name of [...scripts, "generated/oxops.js", "generated/invites.js", "generated/site.js"]) versioned.set(name, fs.readFileSync(`${page}/${name}`));

const source = (/** @type {string} */ name) => fs.readFileSync(`${page}/${name}`, "utf8");
const version = hash([...[...versioned].flat(), source("index.html")]);
const icon = fs.readFileSync(project("packaging/oxops.svg"));
const png = (/** @type {string} */ side) => execFileSync("rsvg-convert", ["--width", side], { input: icon });
/** @type {Map<string, string | Uint8Array>} */
const files = new Map([...versioned].map(([name, content]) => [`${version}/${name}`, content]));
files.set("app.webmanifest", source("app.webmanifest")).set("icon.svg", icon).set("icon-192.png", png("192")).set("icon-512.png", png("512"));
const onDemand = [...fonts.japanese, ...fonts.korean, ...fonts.other, "invites"].map((name) => `${version}/data/${name}.bin`);
const kept = JSON.stringify([...files.keys()].filter((name) => !onDemand.includes(name)));
files.set("worker.js", source("worker.js").replace("@VERSION@", version).replace('["@FILES@"]', kept));
files.set("index.html", source("index.html").replaceAll("@VERSION@", version));
files.set("licences.txt", fs.readFileSync(`${generated}/licences.txt`));

// Only what an earlier build wrote goes, so that an author's add-ons may lie in the folder.
fs.mkdirSync(site, { recursive: true });
for (const old of fs.readdirSync(site).filter((name) => /^[\da-f]{12}$/.test(name))) fs.rmSync(`${site}/${old}`, { recursive: true });
for (const [name, content] of files) {
  fs.mkdirSync(path.dirname(`${site}/${name}`), { recursive: true });
  fs.writeFileSync(`${site}/${name}`, content);
}
const megabytes = (/** @type {string[]} */ names) => (names.reduce((sum, name) => sum + lengths[name], 0) / 1e6).toFixed(1);
const [early, late] = [["module", "menu", ...fonts.first], ["art", ...music]].map(megabytes);
console.log(`${site}/index.html: ${early} MB before the menu, of which the module is ${megabytes(["module"])}, ${late} MB after it, and ${megabytes(["invites"])} MB to join by invite`);

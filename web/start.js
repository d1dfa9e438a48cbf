// What has to happen before there is a Python to do it: start it, show how far it is, keep the
// clicks that come too early, and say why if it does not start.
const SECONDS_OF_PATIENCE = 60;
const page = document.documentElement;
const running = () => ["running", "stopped"].includes(page.dataset.python);
const absolute = (path) => new URL(path, location.href).href;
// Between them, the last two arrived with the oldest supported version of each browser.
const supported =
  window.WebAssembly && window.OffscreenCanvas && CSS.supports("animation-composition", "add");
var earlyClicks = [];

function fail(cause, detail = "") {
  if (running() && !detail?.pyodide_fatal_error) return;
  page.dataset.python = running() ? "stopped" : cause;
  document.getElementById("start-detail").textContent = detail;
}

// The address, else the last choice, else the browser's setting. Python reads it from `lang`.
function chooseLanguage() {
  const versions = [...document.querySelectorAll(".version")];
  const offered = (code) => versions.some((version) => version.lang === code);
  let chosen = new URLSearchParams(location.search).get("lang");
  try {
    if (offered(chosen)) localStorage.setItem("spielraum-language", chosen);
    else chosen = localStorage.getItem("spielraum-language");
  } catch {
    // Storage is blocked, so the choice lasts as long as the address holds it.
  }
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
  page.lang = [chosen, ...preferred].find(offered) ?? page.lang;
  for (const version of versions) {
    if (version.lang === page.lang) version.hidden = false;
    else version.remove();
  }
}

async function showStill() {
  const address = page.lang + "-" + location.hash.slice(1).split("/").slice(0, 2).join("-");
  if (running() || !/^[a-z-]+$/.test(address)) return;
  if (document.querySelector(`[data-still-of~="${address}"]`)) return;
  earlyClicks.length = 0;
  page.dataset.still = "loading";
  const still = await fetch("web/stills/" + address + ".html").then(
    (reply) => reply.ok && reply.text(),
    () => "",
  );
  if (still && !running()) document.getElementById("app").outerHTML = still;
  delete page.dataset.still;
}

function preloadTool() {
  const href = "web/" + document.getElementById("app").dataset.tool + ".pack";
  const how = { href, rel: "preload", as: "fetch", crossOrigin: "" };
  if (!running()) document.head.append(Object.assign(document.createElement("link"), how));
}

function keepClick({ target, clientX, clientY }) {
  const element = !running() && target.closest("[data-click], [data-picture-of]");
  if (!element) return;
  const box = element.getBoundingClientRect();
  const place = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
  earlyClicks.push([element.cloneNode(true), ...place]); // The first frame will change it.
}

function loadEditor() {
  return import(absolute("web/editor.js"));
}

// Pyodide reports neither its progress nor a bad answer for its largest file, so watch it fetch.
function watchDownloads() {
  const plainFetch = fetch;
  const bar = document.querySelector("#start progress");
  const counter = () => new WritableStream({ write: (bytes) => void (bar.value += bytes.length) });
  window.fetch = async (...request) => {
    const reply = await plainFetch(...request);
    const type = reply.headers.get("Content-Type");
    if (reply.url.endsWith(".wasm") && type !== "application/wasm")
      fail("failed", `${reply.url}: ${reply.status}, ${type}`);
    if (/(wasm|stdlib\.zip)$/.test(reply.url)) reply.clone().body.pipeTo(counter());
    return reply;
  };
}

async function start() {
  delete page.dataset.still;
  chooseLanguage();
  if (location.protocol === "file:") return fail("file");
  if (!supported) return;
  addEventListener("error", (event) => fail("failed", event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => fail("failed", event.reason));
  addEventListener("hashchange", showStill);
  addEventListener("click", keepClick);
  setTimeout(() => page.dataset.python === "starting" && fail("slow"), SECONDS_OF_PATIENCE * 1000);
  showStill().then(preloadTool);
  watchDownloads();
  const [{ default: morphdom }] = await Promise.all([
    import(absolute("runtime/morphdom/morphdom-esm.js")),
    import(absolute("runtime/pyodide/interpreter.js")), // PyScript needs its IndexedDB at once.
  ]);
  // Asking Python about every element would take half of a frame, so it hears only of `special`.
  window.patch = (root, markup, special, prepare) =>
    morphdom(root, markup, {
      onBeforeElUpdated: (old, next) =>
        !old.isEqualNode(next) && (!old.matches(special) || prepare(old, next)),
    });
  await import(absolute("runtime/pyscript/core.js"));
}

// The page begins by saying that the browser is too old, for those that cannot read this file.
if (supported) page.dataset.python = "starting";
// Laying out the first tool's picture would be wasted on the address of another.
if (location.hash) page.dataset.still = "loading";
addEventListener("DOMContentLoaded", start);

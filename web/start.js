// What has to happen before there is a Python to do it: start it, and say why if it does not.
const SECONDS_OF_PATIENCE = 60;
const page = document.documentElement;

function fail(cause, detail = "") {
  if (page.dataset.python === "running") return;
  page.dataset.python = cause;
  document.getElementById("start-detail").textContent = detail;
}

async function showStill() {
  const address = location.hash.slice(1).split("/").slice(0, 2).join("-");
  if (!/^[a-z-]+$/.test(address)) return;
  page.dataset.still = "loading";
  const still = await fetch(`stills/${address}.html`).then((r) => r.ok && r.text(), () => "");
  if (still && page.dataset.python !== "running") document.getElementById("app").outerHTML = still;
  delete page.dataset.still;
}

async function start() {
  if (location.protocol === "file:") return fail("file");
  if (!window.WebAssembly) return fail("old-browser");
  addEventListener("error", (event) => fail("failed", event.message));
  addEventListener("unhandledrejection", (event) => fail("failed", event.reason));
  addEventListener("hashchange", () => page.dataset.python === "running" || showStill());
  // A server that sends a wrong media type stalls the start without any error.
  setTimeout(() => page.dataset.python === "starting" && fail("slow"), SECONDS_OF_PATIENCE * 1000);
  showStill();
  window.morphdom = (await import("../runtime/morphdom/morphdom-esm.js")).default;
  await import("../runtime/pyscript/core.js");
}

start();

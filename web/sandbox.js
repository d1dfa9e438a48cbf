// Runs a learner's code where it can reach nothing: in a worker of a frame that has no origin and
// may load no address. So the page hands over all of Python as bytes. This script is first the
// frame's, and then the worker's. The page's security policy admits it by its hash.
const NOWHERE = "sandbox://nowhere/";
const MAX_CHARACTERS = 20_000_000;

// The page hears "" once Python is ready for its request, then only text, and null at the end.
function startWorker(source, { data: files, ports: [page] }) {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  let room = MAX_CHARACTERS;
  worker.onmessage = worker.onerror = ({ data }) => {
    // Each message takes some room, so that a flood of empty ones ends too.
    if (typeof data === "string" && (room -= data.length + 1000) > 0) return page.postMessage(data);
    worker.terminate();
    page.postMessage(null);
  };
  page.onmessage = ({ data }) => worker.postMessage(data);
  worker.postMessage(files, Object.values(files));
}

// Nothing can be imported here, so a module becomes a function that returns its first export.
function firstExport(files, name) {
  const body = new TextDecoder()
    .decode(files[name])
    .replaceAll("import.meta.url", JSON.stringify(NOWHERE))
    .replace(/export(?: default |\{)(\w+)(?: as .*)?;\s*(?:\/\/.*\s*)?$/, "return $1");
  const headers = { "Content-Type": "application/wasm" };
  const handOver = async (url) => new Response(files[url.href.slice(NOWHERE.length)], { headers });
  return Function("fetch", `"use strict";${body}`)(handOver);
}

async function serve({ data: files }) {
  const request = new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
  self.importScripts = undefined; // Pyodide refuses a worker that has it.
  const python = await firstExport(files, "pyodide.mjs")({
    indexURL: NOWHERE,
    createPyodideModule: firstExport(files, "pyodide.asm.mjs"),
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
  });
  python.unpackArchive(files["frame.zip"], "zip");
  const judge = python.pyimport("web.browser.sandbox.inside").prepare(Object.entries(files));
  postMessage("");
  judge(await request, (text) => postMessage(text), () => python._module.HEAPU8.length);
}

if (self.document) {
  const source = document.currentScript.text;
  onmessage = (event) => event.source === parent && startWorker(source, event);
} else {
  onmessage = (event) => serve(event).finally(() => postMessage(null));
}

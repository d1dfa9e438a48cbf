// Pyodide, as PyScript gets it on the page and in the worker. The build puts this file beside it.
import { loadPyodide as load } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

// It starts now, while PyScript itself is still loading.
const loading = load();

export async function loadPyodide({ stdout, stderr }) {
  const python = await loading;
  python.setStdout({ batched: stdout });
  python.setStderr({ batched: stderr });
  return python;
}

// PyScript first looks for cached packages in IndexedDB, and never starts where storage is
// blocked. The site has no such packages, so that database is always an empty one.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]) };
const empty = { transaction: () => ({ objectStore: () => store }), close() {} };
const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (name, version) =>
  name.startsWith("IDBMap/") ? answer(empty) : open(name, version);

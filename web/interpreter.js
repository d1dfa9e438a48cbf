// Pyodide, as PyScript gets it on the page and in the worker. The build puts this file beside it.
export * from "./pyodide.mjs";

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

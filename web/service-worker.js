// Keeps the site for offline use. The build defines BUILD above this line.
// Addresses other than the page's own change with their content, so a kept copy is never stale.
const PREFIX = `spielraum ${registration.scope} `;
const OWN = { cacheName: PREFIX + BUILD.name };
const MILLISECONDS_FOR_THE_NETWORK = 3000;

// A browser that is short of space may drop the copy, or a part of it, and keep the worker.
async function completeCopy() {
  const files = ["./", ...BUILD.files];
  const present = await Promise.all(files.map((file) => caches.match(file, OWN)));
  if (present.every(Boolean)) return;
  // The integrity check fails if another deployment has replaced this one meanwhile.
  const page = await fetch("./", { cache: "no-cache", integrity: BUILD.index });
  const cache = await caches.open(OWN.cacheName);
  const missing = files.filter((file, place) => file !== "./" && !present[place]);
  await Promise.all(
    missing.map(async (file) => {
      const kept = file.includes("/") && (await caches.match(file));
      await (kept ? cache.put(file, kept) : cache.add(file));
    }),
  );
  await cache.put("./", page);
}

async function dropOldBuilds() {
  // The build before this one stays, for tabs that still run it.
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== OWN.cacheName,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function newestOrKept(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const kept = await caches.match(address, OWN);
  if (!kept) return fetch(request);
  // On this machine, serve.py is slow while it builds an edit, and explains a mistake with a 500.
  const local = /^(127\.0\.0\.1|localhost)$/.test(location.hostname);
  const usable = ({ status }) => status < 500 || (local && status === 500);
  const newest = fetch(request).then(
    (reply) => (usable(reply) ? reply : kept),
    () => kept,
  );
  if (local) return newest;
  const patience = new Promise((resolve) =>
    setTimeout(resolve, MILLISECONDS_FOR_THE_NETWORK, kept),
  );
  return Promise.race([newest, patience]);
}

const keptOrFetched = async (request) => (await caches.match(request)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(completeCopy().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return event.respondWith(keptOrFetched(event.request));
  const page = newestOrKept(event.request);
  event.respondWith(page);
  // If that fails, the next visit tries again.
  event.waitUntil(page.then(completeCopy).catch(() => {}));
});

// Keeps the site for offline use. The build defines BUILD above this line.
// Addresses other than the page's own change with their content, so a kept copy is never stale.
const PREFIX = `spielraum ${registration.scope} `;
const MILLISECONDS_FOR_THE_NETWORK = 3000;

async function keepBuild() {
  // The integrity check fails if another deployment has replaced this one meanwhile.
  const page = await fetch("./", { cache: "no-cache", integrity: BUILD.index });
  const cache = await caches.open(PREFIX + BUILD.name);
  await Promise.all(
    BUILD.files.map(async (file) => {
      const kept = file.includes("/") && (await caches.match(file));
      await (kept ? cache.put(file, kept) : cache.add(file));
    }),
  );
  await cache.put("./", page);
  await skipWaiting();
}

async function dropOldBuilds() {
  // The build before this one stays, for tabs that still run it.
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.name,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function newestOrKept(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: PREFIX + BUILD.name });
  const newest = fetch(request);
  if (!kept) return newest;
  // On this machine a slow answer means that serve.py is building what has just been edited.
  if (/^(127\.0\.0\.1|localhost)$/.test(location.hostname)) return newest.catch(() => kept);
  const patience = new Promise((resolve) =>
    setTimeout(resolve, MILLISECONDS_FOR_THE_NETWORK, kept),
  );
  return Promise.race([newest.catch(() => kept), patience]);
}

const keptOrFetched = async (request) => (await caches.match(request)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
addEventListener("fetch", (event) => {
  const answer = event.request.mode === "navigate" ? newestOrKept : keptOrFetched;
  event.respondWith(answer(event.request));
});

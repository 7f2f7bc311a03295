// Keeps the site for offline use. A release's files are in a folder named by their digest, and only the pages that
// point into it are asked of the network, so a page never mixes two releases.

const worker = self as unknown as ServiceWorkerGlobalScope;
const PREFIX = `lowgate ${worker.registration.scope} `;
const CACHE = PREFIX + ASSETS;

worker.addEventListener("install", (event) => {
  const requests = SITE_FILES.map(
    (file) => new Request(file, { cache: file.startsWith(ASSETS) ? "default" : "reload" }),
  );
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

async function activate(): Promise<void> {
  // The release before this one stays, for the tabs that still run it.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(ASSETS);
}

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

async function respond(request: Request, path: string): Promise<Response> {
  if (path.startsWith("assets/")) return (await caches.match(request)) ?? fetch(request);
  try {
    return await fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  } catch (error) {
    const kept = await caches.match(path.replace(/(^|\/)$/, "$1index.html"), { cacheName: CACHE });
    if (!kept) throw error;
    return kept;
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request, request.url.slice(scope.length).replace(/[?#].*/, "")));
});

export {};

// The service worker. It keeps one version of the site, whole, and answers from it.
// `truhla pocket` puts it at the site's root, after a line that sets `self.release`.

/** @type {any} TypeScript cannot have a window's types and a service worker's in one program. */
const service = self;
/** @type {{version: string, files: Record<string, string>}} */
const { version, files } = service.release;
const SCOPE = service.registration.scope;
const PREFIX = `truhla ${SCOPE} `;
const CACHE = PREFIX + version;
const AT_ONCE = 6;

/** A file is kept under its checksum, so that the next version can take over those that have not changed.
 * @param {string} name */
const keyOf = (name) => `${SCOPE}${name}?${encodeURIComponent(files[name])}`;

/** The checksum keeps out a file of another version, as when a host is half updated. @param {string} name */
async function download(name) {
  const ask = (/** @type {RequestCache} */ cache) => fetch(SCOPE + name, { integrity: files[name], cache });
  const response = await ask("force-cache").catch(() => ask("reload"));
  const type = name.endsWith(".wasm") ? "application/wasm" : (response.headers.get("Content-Type") ?? "");
  // A fresh response, since a page cannot be opened from one that was redirected.
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

async function keepAll() {
  const [cache, wanted] = [await caches.open(CACHE), Object.keys(files)];
  const keepSome = async () => {
    for (let name = wanted.pop(); name; name = wanted.pop())
      await cache.put(keyOf(name), (await caches.match(keyOf(name))) ?? (await download(name)));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepSome));
}

async function dropOthers() {
  // A later version may be arriving already: caches are listed in the order of their making.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const name of names.slice(0, names.indexOf(CACHE))) await caches.delete(name);
  await service.clients.claim();
}

/** Another tab may be in the middle of a game. */
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length <= 1) await service.skipWaiting();
}

service.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
service.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOthers());
service.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone());
service.onfetch = (/** @type {any} */ event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const name = address.slice(SCOPE.length) || "index.html";
  if (!address.startsWith(SCOPE) || !files[name]) return;
  event.respondWith(caches.match(keyOf(name)).then((kept) => kept ?? download(name)));
};

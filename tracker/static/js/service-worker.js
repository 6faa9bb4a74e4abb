// Opens the pad when the server does not answer. /pad-worker.js sets VERSION and FILES, and then imports this.
const CACHE = `meldbook-${VERSION}`;
const PAD = "/pad/";
// Also what a match's page links to: an app on the home screen has no Back button to leave an error page by.
const HAS_PAD = /^\/($|(groups|matches|help|rules|referee)\/)/;
// A page that takes longer is either slow or behind a tunnel that hangs. A small question tells which.
const SLOW_MS = 2000;
const PATIENCE_MS = 3000;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isOurs = (reply) => reply.type === "opaqueredirect" || (reply.headers.has("X-Meldbook") && reply.status !== 503);
const cached = async (request) => (await caches.open(CACHE)).match(request, { ignoreVary: true });

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAD, { cache: "reload" }), ...FILES]);
  await skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith("meldbook-") && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function pageOrPad(request) {
  let isAnswered = false;
  const page = fetch(request).catch(() => null).finally(() => (isAnswered = true));
  const unlessSilent = async () => {
    await sleep(SLOW_MS);
    if (isAnswered) return page;
    const isAwake = await Promise.race([fetch("/pad/session/").then(isOurs, () => false), sleep(PATIENCE_MS)]);
    return isAwake ? page : null;
  };
  const reply = await Promise.race([page, unlessSilent()]);
  return reply && isOurs(reply) ? reply : ((await cached(PAD)) ?? reply ?? Response.error());
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (FILES.includes(pathname)) event.respondWith(cached(pathname).then((file) => file ?? fetch(request)));
  else if (request.mode !== "navigate") return;
  else if (pathname === PAD) event.respondWith(cached(PAD).then((page) => page ?? fetch(request)));
  else if (HAS_PAD.test(pathname)) event.respondWith(pageOrPad(request));
});

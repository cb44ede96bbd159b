// The page's side of the service worker: keeping the site on the device, and changing to a new version.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let registering = false;

/** Fires when `isInstalled` may have changed. */
export const installation = new EventTarget();

/** Plain http has no service workers, and nor have some private windows. */
export const canInstall = () => Boolean(navigator.serviceWorker);

export const isInstalled = () => Boolean(navigator.serviceWorker?.controller ?? registration?.active);

/** Python has started, so its files are in the browser's own cache and are not fetched twice. */
export async function install() {
  if (registering || !canInstall()) return;
  registering = true;
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
    installation.dispatchEvent(new Event("change"));
  });
  const check = async () => {
    if (document.hidden) return;
    // With no network these fail, and the next chance is taken.
    registration = await workers.register("service.js").catch(() => registration);
    await registration?.update().catch(() => {});
    registration?.installing?.addEventListener("statechange", renewIfIdle);
    renewIfIdle();
  };
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  await check();
}

/** Only on the home screen, with nothing open. The service worker also waits for the other tabs to close. */
export function renewIfIdle() {
  const idle = document.querySelector(".home") && !document.querySelector(".sheet");
  if (idle && registration?.active) registration.waiting?.postMessage("take over");
}

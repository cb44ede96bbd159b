// Starts the page. If it cannot, the apology in index.html stays.

import { keep } from "./device.js";
import { watchKeyboard } from "./keyboard.js";
import { loadLanguage } from "./language.js";
import { applyPreferences } from "./preferences.js";
import { show, travel } from "./router.js";
import { unlockSound } from "./sound.js";
import { watchTaps } from "./taps.js";

/** The link that the server prints carries the secret of the person who runs it. */
function takeOwnerSecret() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (!secret) return false;
  keep("owner", secret);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

if (CSS.supports("aspect-ratio", "1") && "ListFormat" in Intl) {
  applyPreferences();
  watchKeyboard();
  watchTaps();
  unlockSound();
  takeOwnerSecret();
  addEventListener("popstate", () => (takeOwnerSecret() ? show() : travel()));
  loadLanguage().then(show);
}

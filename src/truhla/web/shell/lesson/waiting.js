// A guest who learns in a lobby's time stays present there, and is fetched when the game begins.

import { t } from "../language.js";
import { toast } from "../sheets.js";
import { openAccess } from "../table/access.js";

/** @param {string} table @param {() => Promise<unknown>} goBack @returns {() => void} stops it */
export function waitForStart(table, goBack) {
  let waited = false;
  const access = openAccess(table, {
    async snapshot({ status }) {
      if (status === "lobby") {
        waited = true;
        return;
      }
      access.close();
      if (!waited) return;
      waited = false;
      await goBack();
      toast(t("lesson.started"));
    },
    refusal: () => access.close(),
    lost() {},
  });
  return access.close;
}

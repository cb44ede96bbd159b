// How others reach a table or a club: a QR code, a link and a short code.

import { fill, h } from "../../parts/dom.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { report, sheet } from "../sheets.js";
import { copyField, dropdown } from "../widgets.js";

const LOOPBACK = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/;
const TROUBLE_MILLISECONDS = 30_000;

/** @param {string} path @param {string | null | undefined} code @param {string} [purpose] begins its texts' keys */
export function createInvitation(path, code, purpose = "invite") {
  const card = h("div", { class: "invitation-card" });
  const trouble = h("div", { class: "trouble", hidden: true });
  const element = h("div", { class: "invitation" }, card, trouble);
  const timer = setTimeout(() => Object.assign(trouble, { hidden: false }), TROUBLE_MILLISECONDS);

  /** @param {string} address */
  function show(address) {
    const url = address + path;
    const picture = h("img", {
      class: "qr",
      src: link.qr(url),
      alt: t("invite.qr"),
    });
    const place = address.replace(/^http:\/\/|\/$/g, "");
    fill(
      card,
      picture,
      h(
        "div",
        {},
        h("p", {}, t(`${purpose}.scan`)),
        code && h("p", { class: "muted" }, t("invite.type", { place })),
        code && h("p", { class: "code" }, code),
      ),
      copyField(t("invite.link"), url),
    );
  }

  link.request("addresses").then(({ addresses, loopback }) => {
    /** @type {string[]} */
    const all = [...new Set([...addresses, ...(LOOPBACK.test(location.host) ? [] : [document.baseURI])])];
    if (!all.length) {
      clearTimeout(timer);
      return fill(card, h("p", {}, loopback ? t("invite.loopback") : t("invite.no.network")));
    }
    show(all[0]);
    /** @type {[string, string][]} */
    const choices = all.map((address) => [address, address]);
    const causes = ["wifi", "firewall", "vpn"].map((cause) => h("li", {}, t(`trouble.${cause}`)));
    fill(
      trouble,
      h("h3", {}, t("trouble")),
      h("ul", {}, ...causes),
      all.length > 1 &&
        h(
          "label",
          { class: "field" },
          t("trouble.address"),
          dropdown(t("trouble.address"), choices, all[0], show),
        ),
    );
  }, report);

  return {
    element,
    /** Somebody got through, or the invitation is gone. */
    calm() {
      clearTimeout(timer);
      trouble.hidden = true;
    },
  };
}

/** @param {string} title @param {string} path @param {string | null} [code] @param {string} [purpose] */
export function showLink(title, path, code, purpose) {
  const invitation = createInvitation(path, code, purpose);
  invitation.calm();
  sheet(title, invitation.element);
}

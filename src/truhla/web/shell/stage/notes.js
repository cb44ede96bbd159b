// A record's notes as people read them.

/** @import {Note} from "../types.js" */

/** @type {Record<string, string>} */
const GLYPHS = { $1: "!", $2: "?", $3: "!!", $4: "??", $5: "!?", $6: "?!", $7: "□", $10: "=", $13: "∞" };

/** @param {Note[]} notes */
export const glyphsOf = (notes) =>
  notes.flatMap(({ glyph }) => (glyph ? (GLYPHS[glyph] ?? glyph) : [])).join("");

/** @param {Note[]} notes */
export const commentsOf = (notes) =>
  notes.flatMap(({ comment, variation }) => comment || (variation ? `(${variation})` : [])).join(" ");

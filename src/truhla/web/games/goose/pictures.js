// The board's pictures, each about 36 units wide around the origin.

import { art } from "../../parts/dom.js";
import { onPaint, paint, shape } from "../../parts/paints.js";

const BODY =
  "M-15-1c4 3 8 1 12 0 3-1 5 0 6-1s-2-5-1-10c1-5 9-6 10-1 .5 2-1 4-3 5 0 3 4 6 3 12-1 6-7 9-13 9-8 0-13-6-14-14z";
const INK = 'stroke="var(--ink)" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round"';
const DARK = "#3b2d3f";

/** @param {string} colour @param {string} wing */
const goose = (colour, wing) => `<g ${INK}>
  <path d="M-3 12v5h4M3 12v5h4" fill="none" stroke="#e07b1a" stroke-width="2"/>
  <path d="M11-14l7 2.5-7 2.5z" fill="#f08a1f"/><path d="${BODY}" fill="${colour}"/></g>
  <circle cx="8" cy="-13" r="1.9" fill="#fff"/><circle cx="8.3" cy="-13" r="1.1" fill="var(--ink)"/>${wing}`;

const house = `<g ${INK}><path d="M-12-2h24v17h-24z" fill="#fbf3df"/><path d="M-16-2 0-15 16-2z" fill="var(--red)"/>
  <path d="M-9 15V5a3.5 3.5 0 0 1 7 0v10z" fill="var(--wood-dark)"/><path d="M2 2h7v7H2zM5.5 2v7M2 5.5h7" fill="var(--yellow)"/></g>`;

/** Each kind of square: its ground, and what stands on it. @type {Record<string, [string, string]>} */
export const PICTURES = {
  goose: ["#a9dcf0", goose("#fff", `<path d="M-8 3q4 7 12 1" fill="none" ${INK}/>`)],
  well: [
    "#c4d6c0",
    `<g ${INK}><path d="M-10-7V5M10-7V5M0-6v5" stroke="var(--wood-dark)" stroke-width="2"/>
     <path d="M-14-6-8-15H8l6 9z" fill="var(--red)"/><path d="M-13 5v8q13 6 26 0V5" fill="#a9a49a"/>
     <ellipse cy="5" rx="13" ry="3.5" fill="var(--blue)"/><path d="M-3-2h6l-1 5h-4z" fill="var(--wood)"/>
     <path d="M-6 9v5M1 9v6M7 9v5" fill="none" stroke-width=".7"/></g>`,
  ],
  hotel: ["#f9d98a", house],
  inn: ["#f9d98a", house],
  maze: [
    "#e8dfa8",
    `<path d="M3 14H14V-14H-14V14H-4V8H8V-2M8-8H-8V2M-2-8v4M-2 2H3V-3" fill="none" stroke="#236b35"
      stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round"/>`,
  ],
  prison: [
    "#cfc8d6",
    `<g ${INK}><path d="M-13 15V-14h6v4h4v-4h6v4h4v-4h6V15z" fill="#a9a49a"/><path d="M-8 11V1a8 7 0 0 1 16 0v10z" fill="${DARK}"/></g>
     <path d="M-4-5v16M0-6v17M4-5v16M-8 4H8" stroke="#f1e8d5" stroke-width="1.3"/>`,
  ],
  dungeon: [
    "#8d7c9c",
    `<g ${INK}><path d="M-15 15V-1a15 14 0 0 1 30 0v16z" fill="#a9a49a"/><path d="M-10 15V0a10 10 0 0 1 20 0v15z" fill="#1b1420"/></g>
     <path d="M-10 15h20v-3H3V9h-6v3h-7z" fill="#6d6577"/>
     <g fill="var(--yellow)"><ellipse cx="-3.5" cy="1" rx="2.4" ry="1.6"/><ellipse cx="3.5" cy="1" rx="2.4" ry="1.6"/></g>`,
  ],
  death: [
    "#8d7c9c",
    `<path d="M-7 13V7C-18-1-11-14 0-14S18-1 7 7v6z" fill="#fff" ${INK}/>
     <g fill="${DARK}"><circle cx="-5" cy="-2" r="3.4"/><circle cx="5" cy="-2" r="3.4"/><path d="M0 2l2 4h-4z"/></g>
     <path d="M-2.5 9v4M2.5 9v4" ${INK}/>`,
  ],
  bridge: [
    "#bfe3d0",
    `<path d="M-16 11q4-3 8 0t8 0 8 0 8 0v5h-32z" fill="var(--blue)"/>
     <g ${INK}><path d="M-16 11V1Q0-10 16 1v10h-7a9 10 0 0 0-18 0z" fill="var(--wood)"/>
     <path d="M-15-5Q0-17 15-5M-15-5v5M-7-9v5M0-11v6M7-9v5M15-5v5" fill="none" stroke="var(--wood-dark)" stroke-width="1.6"/></g>`,
  ],
  start: ["var(--brass)", `<path d="M-12-4H2v-7L14 0 2 11V4h-14z" fill="var(--cream)" ${INK}/>`],
};

/** A player's goose, with its paint's shape on its wing. @param {number} colour */
export function piece(colour) {
  const wing = `<g transform="translate(-1 5) scale(.62)" fill="${onPaint(colour)}">${shape(colour)}</g>`;
  const halo = `<path d="${BODY}" stroke="#fff" stroke-width="5" stroke-linejoin="round"/>`;
  return art(
    "-19 -20 38 40",
    `<ellipse cy="16" rx="12" ry="3.5" fill="#0005"/>${halo}${goose(paint(colour), wing)}`,
  );
}

// Line icons, in the colour of the text around them.

import { art } from "./dom.js";

const PATHS = {
  home: "M4 11.5 12 4l8 7.5M6 10v10h4.5v-5.5h3V20H18V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  book: "M12 6.5C10 4.8 7 4.5 3.5 5v13.5c3.5-.5 6.5-.2 8.5 1.5 2-1.7 5-2 8.5-1.5V5C17 4.5 14 4.8 12 6.5V20",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10a5.2 5.2 0 0 1 0 10.4h-4",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.2a6 5.8 0 0 1 12 0c0 3.2-3 4.2-3 6.2z",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  people:
    "M9 11a3.2 3.2 0 1 0 0-6.4A3.2 3.2 0 0 0 9 11M3 19.5c0-7 12-7 12 0M16 5a3 3 0 0 1 0 6M18 14.5c2 .8 3 2.5 3 5",
  person: "M12 11.5a3.6 3.6 0 1 0 0-7.2 3.6 3.6 0 0 0 0 7.2M5 20c0-7.5 14-7.5 14 0",
  cup: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 4.5 3.7 4.7M16.5 6H20c0 3-1 4.5-3.7 4.7M12 14v5M8 20h8",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M12 8V4.5M9 12.5v1.5M15 12.5v1.5",
  offline:
    "M4 4l16 16M3 9.5a14 14 0 0 1 3-2M11 6a14 14 0 0 1 10 3.5M6.5 13.2A9 9 0 0 1 10 11.3M17.5 13.2l-1.5-1M9.5 16.5a4 4 0 0 1 5 0M12 19.5v.1",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7.5 5v14L19 12z",
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  chart: "M4 4v16h16M7.5 15l3.5-5 3 3 5-6.5",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  flip: "M8 20V4L4.5 7.5M16 4v16l3.5-3.5",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  link: "M10 14l4-4M8.5 11 6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0 0 13.5 6L11 8.5",
  screen: "M3.5 5h17v11h-17zM8.5 20h7M12 16v4",
  trash: "M5 7h14M10 7V4.5h4V7M7 7l.8 13h8.4L17 7",
  cap: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.8v4.4c3 2.8 8 2.8 11 0v-4.4M21.5 9.5V15",
  pencil: "M4.5 19.5l1-4L16 5l3 3L8.5 18.5z",
  again: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 3v4h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) => art("0 0 24 24", `<path d="${PATHS[name]}"/>`, "icon");

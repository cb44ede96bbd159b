// The court cards: painted peg dolls, 34 wide and 76 high around the origin.

const SKIN = "#f6cfa4";
/** Each suit's robe, trimming and hair. @type {Record<string, string[]>} */
const COLOURS = {
  C: ["var(--green)", "var(--yellow)", "var(--wood-dark)"],
  D: ["var(--paint-5)", "var(--blue)", "var(--wood-dark)"],
  H: ["var(--red)", "var(--yellow)", "#d99a2b"],
  S: ["var(--blue)", "var(--red)", "var(--ink)"],
  X: ["var(--paint-4)", "var(--yellow)", "var(--paint-5)"],
};

const HEAD = `<circle cy="-9" r="11" fill="${SKIN}"/>
  <path d="M-6.8-5.5h0m13.6 0h0" stroke="#ee9480" stroke-width="4.4"/>
  <path d="M-4-9.5h0m8 0h0" stroke="var(--ink)" stroke-width="2.6"/>`;
const SMILE = '<path d="M-2.8-4.2q2.8 2.8 5.6 0" fill="none" stroke="#8a2a1e" stroke-width="1.2"/>';
const RUFF = '<path d="M-8 3h0m4 1.5h0M0 5h0m4-.5h0M8 3h0" stroke="#fff" stroke-width="5"/>';

/** What each rank wears over the plain robe. @type {Record<string, (colours: string[]) => string>} */
const DRESS = {
  K: ([robe]) => `<path d="M-11 5q11-9 22 0l1.5 6q-12.5-4-25 0z" fill="#fff"/>
    <path d="M-11-12h0m22 0h0" stroke="#ddd6c8" stroke-width="7"/>${HEAD}
    <path d="M-11-7q5 5 11 1 6 4 11-1Q11 6 0 11-11 6-11-7" fill="#ddd6c8"/>
    <path d="M0-5.5Q-4-1-8-3.5-4-7.5 0-5.5 4-7.5 8-3.5 4-1 0-5.5" fill="#fff"/>
    <path d="M-1.8-.8q1.8 1.4 3.6 0" fill="none" stroke="#8a2a1e" stroke-width="1.2"/>
    <path d="M-11-15-13-30l7 6 6-9 6 9 7-6-2 15z" fill="var(--yellow)"/>
    <path d="M-13-30h0M0-33h0m13 3h0M0-20h0" stroke="${robe}" stroke-width="4"/>`,
  Q: ([robe, , hair]) => `<path d="M-13-9a13 13 0 0 1 26 0q4 14-3 16h-20q-7-2-3-16" fill="${hair}"/>
    <path d="M-6 1Q0 13 6 1" fill="${SKIN}"/>${HEAD}${SMILE}
    <path d="M-12-9Q-12-22 0-22T12-9Q3-11 0-17-3-11-12-9" fill="${hair}"/>
    <path d="M-6 3.5Q0 10 6 3.5" fill="none" stroke="#fff" stroke-width="2.2" stroke-dasharray="0 2.8"/>
    <path d="M-7-20-9-29l5.5 3L0-32l3.5 6L9-29l-2 9q-7-2-14 0" fill="var(--yellow)"/>
    <path d="M0-24.5h0" stroke="${robe}" stroke-width="3"/>`,
  J: ([robe, trim, hair]) => `${RUFF}<path d="M-12.5-4q-3-16 12.5-16T12.5-4z" fill="${hair}"/>${HEAD}${SMILE}
    <path d="M2-22Q3-35 16-35 14-24 2-22" fill="${trim}"/>
    <path d="M-13-14Q-17-26-1-25 14-25 12-17z" fill="${robe}"/>
    <path d="M-11.5-14 11-17" stroke="${trim}" stroke-width="2.6"/>`,
  X: ([robe, trim]) => `${RUFF}${HEAD}${SMILE}
    <path d="M-11-14q1-9-4-11 9-4 11 2-1-6 4-10 5 4 4 10 2-6 11-2-5 2-4 11Q0-18-11-14" fill="${robe}"/>
    <path d="M-14-24h0M0-33h0m14 9h0" stroke="${trim}" stroke-width="4.5"/>`,
};

/** @param {string} rank @param {string} suit @param {string} emblem worn on the chest */
export function court(rank, suit, emblem) {
  const colours = COLOURS[suit];
  return `<g stroke-linecap="round"><path d="M-14 35Q-17 6-7 0H7Q17 6 14 35z" fill="${colours[0]}"/>
    <path d="M-13 33.5h26" stroke="${colours[1]}" stroke-width="3.6"/>${DRESS[rank](colours)}
    <circle cy="19" r="7.5" fill="var(--cream)"/>
    <path d="M-8.8 20h0m17.6 0h0" stroke="${SKIN}" stroke-width="4.6"/></g>${emblem}`;
}

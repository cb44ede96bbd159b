// What the box sends about a club. docs/api.md describes each key.

import type { Options } from "../types.js";

export interface Member {
  id: string;
  name: string;
  program: boolean;
  here: boolean;
}

/** With a `member` and no `name` it is somebody who was removed. With neither `member` nor `bot`, a guest. */
export interface Sitter {
  member: string | null;
  name: string | null;
  bot: number | null;
}

export interface ClubTable {
  id: string;
  watch: string;
  game: string;
  rules: string;
  status: string;
  tournament: number | null;
  seats: (Sitter & { taken: boolean; ready: boolean; online: boolean })[];
  yours: { member: string; seat: number; invited: boolean; turn: boolean }[];
}

export interface TournamentListed {
  id: number;
  name: string | null;
  game: string;
  system: string;
  status: string;
  round: number;
  planned: number;
}

export interface ClubView {
  id: string;
  key: string;
  watch: string;
  name: string;
  locked: boolean;
  watching: boolean;
  version: number;
  organiser: boolean;
  held: { role: "organiser" | "member" | "waiting" | null; member: string | null }[];
  members: Member[];
  claims: { id: string; member: string; digits: string }[];
  tables: ClubTable[];
  tournaments: TournamentListed[];
}

export interface ClubResult {
  id: number;
  time: number;
  game: string;
  rules: string;
  options: Options;
  seats: (Sitter & { level: string | null })[];
  winners: number[];
  reason: string;
  rated: boolean;
  unrated: string[];
  struck: boolean;
  table: string | null;
  entered_by: string | null;
  tournament: number | null;
}

export interface Tally {
  member: string;
  name: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface Standing extends Tally {
  rating: number;
  provisional: boolean;
}

export interface RatingSeries {
  member: string;
  name: string;
  points: { result: number; time: number; rating: number }[];
}

export interface PairingShown {
  members: string[];
  table: string | null;
  watch: string | null;
  wooden: boolean;
  winners: string[] | null;
  points: number[] | null;
  forfeit: boolean;
}

export interface RoundShown {
  round: number;
  pairings: PairingShown[];
  byes: string[];
}

export interface Placing {
  member: string;
  name: string | null;
  points: number;
  rank: number;
  tiebreak: number;
  partner: string | null;
  active: boolean;
}

export interface TournamentShown extends TournamentListed {
  players: number;
  rules: string;
  options: Options;
  wooden: boolean;
  rounds: RoundShown[];
  standings: Placing[];
}

// What the study board is sent. docs/api.md describes each key.

import type { GameRecord, Refusal } from "../types.js";

export interface Candidate {
  action: string;
  chances: number;
  line: string[];
  score?: number;
  ends_in?: number;
  equity?: number;
  error?: number;
  odds?: Odds;
}

export type Odds = Record<"win" | "gammon" | "lose_gammon", number>;

export interface CubeVerdict {
  no_double: number;
  take: number;
  drop: number;
  verdict: string;
  redouble: boolean;
}

export interface Analysis {
  seat: number | null;
  candidates: Candidate[];
  chances: number[];
  depth: number;
  engine: "full" | "plain";
  effort: number;
  deeper: number | null;
  cube?: CubeVerdict;
}

export interface Rollout {
  games: number;
  most: number;
  done: boolean;
  candidates: Candidate[];
  cube?: CubeVerdict;
  sums: number[][];
}

export interface Attempt {
  accepted: boolean;
  why: string;
  best: Candidate;
  reply: string | null;
  solved: boolean;
}

export interface PositionInfo {
  record: Omit<GameRecord, "seated"> | null;
  ids: { kind: string; text: string }[];
  setup: Record<string, unknown>;
  faults: Refusal[];
  warnings: Refusal[];
}

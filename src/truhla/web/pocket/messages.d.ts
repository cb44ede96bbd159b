// What the page and its worker say to each other. A request and a channel each have a number.

import type { Refusal } from "../shell/types.js";

/** `edition.json`, which `truhla pocket` writes. */
export interface Edition {
  routes: string[];
  /** By a tag in lower case, the language that serves it. */
  languages: Record<string, string>;
  /** Modules that are fetched when they are first imported. */
  libraries: string[];
  /** How much Python needs before it starts. */
  bytes: number;
}

export type Order =
  | { request: number; method: string; path: string; token?: string | null; body?: unknown }
  | { channel: number; open: string }
  | { channel: number; said: object }
  | { channel: number; close: true }
  | { visible: boolean };

export interface Report {
  request?: number;
  answer?: unknown;
  error?: Refusal;
  channel?: number;
  said?: object;
  /** Bytes of Python that have arrived. */
  loaded?: number;
  ready?: true;
  /** The worker cannot go on. */
  failed?: "download" | "start";
  /** Why the latest write failed, or "" once one succeeds again. */
  storage?: string;
}

// The one way from the page to the box. docs/api.md describes the paths and the messages.

export interface Request {
  /** POST if there is a body, else GET. */
  method?: string;
  /** JSON, or a file. */
  body?: unknown;
  token?: string | null;
  /** How long to wait for the answer. */
  milliseconds?: number;
  /** The answer is a file, and comes as `{text}`. */
  text?: boolean;
  /** Says that the answer is no longer wanted. */
  signal?: AbortSignal;
}

/** A table's or a club's stream of messages. After a break it opens again by itself. */
export interface Channel {
  /** Dropped while the channel is not open. */
  send(message: object): void;
  close(): void;
}

/** None of these is called before `connect` has returned. */
export interface Listener {
  /** At first, and after every break. The box now waits for a hello. */
  opened(): void;
  // biome-ignore lint/suspicious/noExplicitAny: a snapshot, an error or a pong
  message(message: any): void;
  lost(): void;
}

export interface Link {
  /** False in the pocket edition, which no other device can reach. */
  hosted: boolean;
  /** Whether this box has a route, spelled as in `pocket/routes.py`: `"POST board/parts"`. */
  offers(route: string): boolean;
  /** `path` is what follows `/api/`. A refusal, or no answer, rejects with an `ApiError`. */
  // biome-ignore lint/suspicious/noExplicitAny: each route has its own answer
  request(path: string, request?: Request): Promise<any>;
  /** `path` is `tables/ID` or `clubs/ID`. */
  connect(path: string, listener: Listener): Channel;
  /** The address of a picture of this text as a QR code. */
  qr(text: string): string;
}

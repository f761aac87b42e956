// Calling the API. Paths are under /api/v1, and a failure is thrown as a Problem.

import { sleep, synchronize } from "./clock.js";
import { account, forgetToken } from "./identity.js";
import { LANGUAGE } from "./language.js";
import { forPeople } from "./messages.js";

const RETRY_AFTER = [300, 1000, 2500];
const GATEWAY_TROUBLE = [502, 503, 504];
const FIRST_READ_TIMEOUT = 6000; // the browser may have picked a connection that has died

export class Problem extends Error {
  status = 0; // when no reply came
  code = "";
  detail = this.message;

  constructor(body) {
    super(forPeople(body));
    Object.assign(this, { errors: [] }, body, { detail: this.message });
  }

  /** Whether the same request might work later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Calls as the holder of `token()`, or anonymously while that gives nothing. */
export function client(token) {
  const call = async (method, path, body, options) => {
    const sent = Date.now();
    const response = await send(method, path, body, { token: token(), ...options });
    const received = Date.now();
    if (response.status === 204) return null;
    const reply = await response.json().catch(() => Promise.reject(offline()));
    if (reply?.server_time) synchronize(reply.server_time, sent, received);
    return reply;
  };
  const get = (path, query, options) => call("GET", path, undefined, { query, ...options });
  /** The results of a list's first pages, and whether there are `more`. */
  async function pages(path, query, most) {
    let page = await get(path, query);
    const results = page.results;
    for (let read = 1; read < most && page.next; read++) {
      page = await get(page.next);
      results.push(...page.results);
    }
    return { results, more: Boolean(page.next) };
  }

  return {
    token,
    get,
    pages,
    post: (path, body, options) => call("POST", path, body, options),
    put: (path, body, options) => call("PUT", path, body, options),
    patch: (path, body, options) => call("PATCH", path, body, options),
    delete: (path, body, options) => call("DELETE", path, body, options),

    /** Every result of a list, across its pages. */
    all: async (path, query) => (await pages(path, { limit: 200, ...query }, Infinity)).results,

    /** Saves a file that needs the token, which a plain link could not send. */
    async download(path, filename) {
      const response = await send("GET", path, undefined, { token: token(), timeout: 120_000 });
      filename ??= /filename="(.+?)"/.exec(response.headers.get("Content-Disposition"))?.[1];
      filename ??= path.split("?")[0].split("/").pop();
      const href = URL.createObjectURL(
        await response.blob().catch(() => Promise.reject(offline())),
      );
      Object.assign(document.createElement("a"), { href, download: filename }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}

export const api = client(() => account()?.token);
export const anonymous = client(() => null);
export const as = (player) => client(() => player?.token);

export function address(path, query = {}) {
  // A list's next page comes as a whole address, whose origin may not be the one we reached.
  const given = new URL(path.startsWith("/") ? `/api/v1${path}` : path, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value != null && value !== "") given.searchParams.set(name, value);
  }
  return given.pathname + given.search;
}

async function send(method, path, body, options) {
  const { token, query, retry = true, keyed = retry, timeout, minimal } = options;
  const headers = { "Accept-Language": LANGUAGE };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (minimal) headers.Prefer = "return=minimal";
  // Every attempt carries the same key, so a write whose reply was lost happens only once.
  if (token && keyed && method !== "GET") headers["Idempotency-Key"] = randomKey();
  if (body !== undefined && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const waits = retry ? [...RETRY_AFTER] : [];
  for (let first = true; ; first = false) {
    const patience = timeout ?? (first && retry && method === "GET" ? FIRST_READ_TIMEOUT : 20_000);
    const response = await attempt(address(path, query), { method, headers, body }, patience);
    if (response?.ok) return response;
    if (!waits.length || (response && !GATEWAY_TROUBLE.includes(response.status))) {
      throw await problemIn(response, token);
    }
    await sleep(waits.shift() * (0.5 + Math.random()));
  }
}

async function attempt(url, request, timeout) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), timeout); // left running, for a body that stalls
  try {
    return await fetch(url, { ...request, signal: patience.signal, credentials: "omit" });
  } catch {
    return null;
  }
}

async function problemIn(response, token) {
  const body = await response?.json().catch(() => null);
  if (!body?.code) return offline();
  if (body.status === 401 && token) forgetToken(token);
  return new Problem(body);
}

const offline = () => new Problem({ status: 0, code: "offline" });

function randomKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}

// @ts-check
// The server's copy of who this browser is, which outlasts its storage. See web/devices.py.

import { recall, remember } from "./storage.js";

/** @typedef {{ token: string, scope?: string, viewer?: boolean }} Held */

const ADDRESS = "/device";
const HEADER = "Wordnight-Page";
const RENEW_AFTER = 24 * 3600_000;

let sending = Promise.resolve();
let waiting = false;

const isKnown = () => document.cookie.split("; ").includes("wordnight_known=1");

/** The account and the leagues' passes come first, since the copy may not hold everything. */
function held() {
  /** @type {Held[]} */
  const passes = recall("passes") ?? [];
  const lasting = (/** @type {Held} */ pass) => Number(pass.scope?.startsWith("league:"));
  return [recall("account"), ...[...passes].sort((a, b) => lasting(b) - lasting(a))].filter(
    Boolean,
  );
}

async function send() {
  waiting = false;
  const body = JSON.stringify(held());
  const request = { method: "PUT", headers: { [HEADER]: "1" }, body, keepalive: true };
  const reply = await fetch(ADDRESS, request).catch(() => null);
  // Otherwise the next page tries again.
  if (reply?.ok && held().length && body === JSON.stringify(held())) remember("copied", Date.now());
}

/** Call it whenever the account or the passes have changed. */
export function copyToCookie() {
  remember("copied", null);
  if (!waiting) sending = sending.then(send);
  waiting = true;
  return sending;
}

/** It blocks, since a page that ran first would make a new guest. It is rare, and brief. */
function restore() {
  const request = new XMLHttpRequest();
  request.open("GET", ADDRESS, false);
  request.setRequestHeader(HEADER, "1");
  request.send();
  /** @type {Held[]} */
  const found = JSON.parse(request.responseText);
  const passes = found.filter(({ scope }) => scope);
  remember("account", found.find(({ scope }) => !scope) ?? null);
  remember("passes", passes.length ? passes : null);
}

if (!held().length) {
  if (isKnown()) restore();
} else if (!isKnown() || !(recall("copied") > Date.now() - RENEW_AFTER)) copyToCookie();

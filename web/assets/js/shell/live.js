// Staying up to date. Events only say that something changed: the page then reads it afresh,
// so a reload, a lost connection and an ordinary update all take the same path.

import { address } from "./api.js";
import { sleep } from "./clock.js";
import { redraw } from "./screen.js";

const POLL_WITHOUT_STREAM = 3000;
const POLL_WITH_STREAM = 30_000; // a connection can die without saying so

/**
 * Calls `refresh` now and after each change, one call at a time and at least `gap` ms apart.
 *
 * path     of something with /stream and /ticket, such as "/games/<id>". Without it, this polls.
 * client   whose token gets the ticket. Without a token, the stream is opened anonymously.
 * refresh  reads what the page shows, and returns the version that it has then reached.
 * onEvent  hears each event, and returns false if that one needs no refresh.
 *
 * The result has `offline`, `problem` (why refreshing was refused), `refresh()` and `stop()`.
 */
export function follow({ path, client, refresh, onEvent, gap = 300, poll = POLL_WITHOUT_STREAM }) {
  const live = { offline: false, problem: null, refresh: request, stop };
  let version = 0; // that the page shows
  let heard = null; // the last version on the stream
  let wanted = 0; // the last that called for a refresh
  let asked = false;
  let busy = false;
  let stopped = false;
  let source = null;
  let connecting = false;
  let timer;

  function request() {
    asked = true;
    catchUp();
  }

  async function catchUp() {
    if (busy) return;
    busy = true;
    while (!stopped && (asked || wanted > version)) {
      asked = false;
      wanted = 0;
      await read();
      await sleep(gap * (1 + Math.random() / 2));
    }
    busy = false;
  }

  async function read() {
    try {
      version = (await refresh()) ?? version;
      Object.assign(live, { offline: false, problem: null });
      connect();
    } catch (problem) {
      if (problem.status === undefined) throw problem;
      Object.assign(live, { offline: problem.passing, problem: problem.passing ? null : problem });
      disconnect();
    }
    redraw();
    schedule();
  }

  function schedule() {
    clearTimeout(timer);
    if (stopped || live.problem || document.hidden) return;
    const streaming = source?.readyState === EventSource.OPEN;
    timer = setTimeout(request, (streaming ? POLL_WITH_STREAM : poll) * (0.75 + Math.random() / 2));
  }

  async function connect() {
    if (!path || source || connecting || !window.EventSource) return;
    connecting = true;
    const pass = client?.token()
      ? await client.post(`${path}/ticket`, undefined, { retry: false }).catch(() => null)
      : {};
    connecting = false;
    if (!pass || stopped || document.hidden) return;
    source = new EventSource(
      address(`${path}/stream`, { after: heard ?? version, ticket: pass.ticket }),
    );
    source.onopen = schedule;
    source.onmessage = (message) => {
      heard = Number(message.lastEventId);
      if (onEvent?.(JSON.parse(message.data)) !== false) wanted = heard;
      catchUp();
    };
    // The browser would retry with the same ticket, which soon expires. The next poll gets a new one.
    source.onerror = () => {
      disconnect();
      schedule();
    };
  }

  function disconnect() {
    source?.close();
    source = null;
  }

  function stop() {
    stopped = true;
    clearTimeout(timer);
    disconnect();
  }

  // A browser allows six connections to a server, so a tab out of sight gives its stream back.
  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : request()));
  window.addEventListener("online", request);
  window.addEventListener("offline", request);
  request();
  return live;
}

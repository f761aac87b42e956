// Staying up to date. A phone that plays is sent each change to its view. For other pages an event
// only says that something changed, and they read it afresh, as every page does without a stream.

import { address } from "./api.js";
import { sleep, synchronize } from "./clock.js";
import { patched } from "./patches.js";
import { redraw } from "./screen.js";

const POLL_WITHOUT_STREAM = 3000;
const POLL_WITH_STREAM = 30_000;
const HEARTBEAT_SECONDS = 5;
const REST_FOR_A_READ = 10; // times as long as it took, so that polling cannot swamp a busy server
const LONGEST_REST = 10_000;
const LONGEST_SILENCE = 8000; // a connection can die without saying so

/**
 * Calls `refresh` now and after each change, one call at a time and at least `gap` ms apart.
 *
 * path     of something with /stream and /ticket, such as "/games/<id>". Without it, this polls.
 * client   whose token gets the ticket. Without a token, the stream is opened anonymously.
 * refresh  reads what the page shows, and returns the version that it has then reached. It is given
 *          true when names or texts may have changed without a new version: read everything then.
 * onEvent  hears each event, and returns false if that one needs no refresh.
 * updates  { path, on: { topic(view) } }, to be sent views in place of events. `refresh` is then
 *          called only at first, and while there is no stream.
 *
 * The result has `offline`, `refresh()`, `stop()` and `problem`: why refreshing was refused, after
 * which it asks again only when the tab or the network comes back.
 */
export function follow(options) {
  const {
    path,
    client,
    refresh,
    onEvent,
    updates,
    gap = 300,
    poll = POLL_WITHOUT_STREAM,
  } = options;
  const live = {
    offline: false,
    problem: /** @type {any} */ (null),
    refresh: () => void (live.problem || request()),
    stop,
  };
  let version = 0; // that the page shows
  let heard = null; // the last version on the stream
  let wanted = 0; // the last that called for a refresh
  let asked = false;
  let hinted = false;
  let busy = false;
  let stopped = false;
  let source = null;
  let listener; // the token that opened it
  let connecting = false;
  let took = 0;
  let timer, watchdog;

  const streaming = () => source?.readyState === 1;

  function request() {
    asked = true;
    catchUp();
  }

  async function catchUp() {
    if (busy) return;
    busy = true;
    try {
      while (!stopped && (asked || wanted > version)) {
        asked = false;
        wanted = 0;
        await read();
        await sleep(gap * (1 + Math.random() / 2));
      }
    } finally {
      busy = false;
    }
  }

  async function read() {
    // Hints are not kept for a stream that is down.
    const outdated = hinted || (Boolean(path) && !streaming());
    hinted = false;
    try {
      const began = performance.now();
      version = (await refresh(outdated)) ?? version;
      took = performance.now() - began;
      Object.assign(live, { offline: false, problem: null });
      if (listener !== client?.token()) disconnect();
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
    if (stopped || live.problem || document.hidden || (updates && streaming())) return;
    const rest = streaming()
      ? POLL_WITH_STREAM
      : Math.max(poll, Math.min(took * REST_FOR_A_READ, LONGEST_REST));
    timer = setTimeout(request, rest * (0.75 + Math.random() / 2));
  }

  async function connect() {
    if (!path || source || connecting || !window.EventSource) return;
    connecting = true;
    listener = client?.token();
    const once = { retry: false, timeout: LONGEST_SILENCE };
    const pass = listener
      ? await client.post(`${path}/ticket`, undefined, once).catch(() => null)
      : {};
    connecting = false;
    if (!pass || stopped || document.hidden) return;
    const query = { after: heard ?? version, ticket: pass.ticket, heartbeat: HEARTBEAT_SECONDS };
    source = new EventSource(address(updates?.path ?? `${path}/stream`, query));
    for (const [topic, show] of Object.entries(updates?.on ?? {})) keepCurrent(topic, show);
    expectMore();
    for (const sign of ["open", "message", "heartbeat", "refresh"]) {
      source.addEventListener(sign, expectMore);
    }
    source.addEventListener("refresh", () => {
      hinted = true;
      request();
    });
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

  function keepCurrent(topic, show) {
    let view = null;
    const asked = Date.now();
    source.addEventListener(topic, ({ data }) => {
      expectMore();
      view = patched(view, JSON.parse(data));
      if (view.server_time) synchronize(view.server_time, asked, Date.now());
      live.offline = false;
      show(view);
      redraw();
    });
  }

  function expectMore() {
    clearTimeout(watchdog);
    watchdog = setTimeout(startAfresh, LONGEST_SILENCE);
  }

  function startAfresh() {
    disconnect();
    request();
  }

  function disconnect() {
    clearTimeout(watchdog);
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
  window.addEventListener("online", startAfresh);
  window.addEventListener("offline", request);
  window.addEventListener("pageshow", ({ persisted }) => persisted && startAfresh());
  request();
  return live;
}

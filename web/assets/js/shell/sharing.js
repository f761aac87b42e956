// Getting an address onto another phone: as a QR code, or copied.

import { anonymous } from "./api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { redraw } from "./screen.js";
import { toast } from "./toasts.js";

const MARGIN = 4;
const AT_ONCE = 4;
const codes = new Map();

function codeFor(link) {
  const { pathname, search, hash } = new URL(link, location.origin);
  const path = pathname + search + hash;
  if (!codes.has(path)) {
    const loading = anonymous
      .post("/qr-codes", { path })
      .then(
        ({ url, rows }) =>
          codes.set(path, { url, size: rows.length + 2 * MARGIN, outline: outline(rows) }),
        () => setTimeout(() => codes.delete(path), 5000),
      )
      .then(redraw);
    codes.set(path, { url: location.origin + path, loading });
  }
  return codes.get(path);
}

function outline(rows) {
  const runs = (row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index + MARGIN} ${y + MARGIN}h${length}v1h-${length}z`,
    );
  return rows.flatMap(runs).join("");
}

/** As phones can reach it, even if this page was opened as localhost. Redraws once that is known. */
export const publicAddress = (link) => codeFor(link).url;

/** Fetches many codes, a few at a time. Resolves to whether all of them came. */
export async function prepareQrCodes(links) {
  for (let first = 0; first < links.length; first += AT_ONCE) {
    const some = links.slice(first, first + AT_ONCE);
    await Promise.all(some.map((link) => codeFor(link).loading));
    if (!some.every((link) => codeFor(link).outline)) return false;
  }
  return true;
}

export function qrCode(link, label) {
  const { size = 1, outline } = codeFor(link);
  return h(
    "svg.qr",
    {
      role: "img",
      "aria-label": label,
      viewBox: `0 0 ${size} ${size}`,
      "shape-rendering": "crispEdges",
    },
    outline && h("path", { d: outline }),
  );
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is no clipboard API.
    if (!copyBySelecting(text)) return toast(t("Copy this by hand: {text}", { text }));
  }
  toast(t("Copied."));
}

export const copyLinkButton = (link, props) =>
  button([icon("copy"), t("Copy link")], () => copy(publicAddress(link)), props);

function copyBySelecting(text) {
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  (document.querySelector("dialog[open]") ?? focused.closest("main") ?? document.body).append(
    holder,
  );
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  focused.focus();
  return copied;
}

// Passing messages.

const SHOWN_FOR = 4500;

export function toast(text, tone = "") {
  // An open dialog covers the page, messages included.
  const shelf = document.getElementById("toasts");
  const cover = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shelf.parentNode !== cover) cover.append(shelf);
  const message = document.createElement("p");
  Object.assign(message, { className: `toast ${tone}`, textContent: text });
  shelf.replaceChildren(
    ...[...shelf.children].filter((old) => old.textContent !== text).slice(-1),
    message,
  );
  setTimeout(() => message.remove(), SHOWN_FOR);
}

/** For screen readers only: a change that everyone else can see. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

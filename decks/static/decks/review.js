// A large deck is reviewed a few seconds at a time. This asks until it is done, and leaves the
// rest of the page, such as a note half typed, as it is.

let section = document.querySelector("#review");
while (section.querySelector("progress")) {
  const reply = await fetch(section.dataset.address).catch(() => null);
  const page = new DOMParser().parseFromString((await reply?.text()) ?? "", "text/html");
  const next = page.querySelector("#review");
  section.replaceWith(next ?? section.dataset.interrupted);
  if (!next) break;
  section = next;
}

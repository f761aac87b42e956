// What a reader would see as not fitting, as a list of sentences.
(() => {
  const found = new Set();
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const beyond = (a, b, slack) =>
    a.left < b.left - 2 ||
    a.right > b.right + 2 ||
    a.top < b.top - slack ||
    a.bottom > b.bottom + slack;
  const { clientWidth, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.add("the page scrolls sideways");

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const owner = node.parentElement;
    if (!owner.checkVisibility() || owner.closest(".visually-hidden, .address, code, textarea"))
      continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        found.add(`"${word}" is broken in "${node.data}"`);
      const box = range.getBoundingClientRect();
      for (let frame = owner; box.width && frame !== document.body; frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        if (style.overflowY === "auto") break;
        const framed =
          style.overflow === "hidden" ||
          frame.matches("button, .button, .card, .badge, li, td, th, .figures > *");
        if (
          framed &&
          style.display !== "contents" &&
          beyond(box, frame.getBoundingClientRect(), box.height / 3)
        ) {
          found.add(`"${node.data}" leaves its ${frame.className || frame.localName}`);
        }
      }
    }
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const field of root.querySelectorAll("select, input[placeholder]")) {
    const text = field.selectedOptions?.[0]?.text ?? field.placeholder ?? "";
    const style = getComputedStyle(field, field.placeholder && "::placeholder");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room =
      field.clientWidth -
      2 * parseFloat(getComputedStyle(field).paddingLeft) -
      (field.options ? 16 : 0);
    if (field.checkVisibility() && pen.measureText(text).width > room + 2)
      found.add(`"${text}" is cut off in its field`);
  }
  return [...found];
})();

// Describe elements with h(), and render() changes only what differs from last time.
// Text is always text, and a field keeps its focus and whatever has been typed into it.

const SVG = "http://www.w3.org/2000/svg";
const rendered = new WeakMap();

class Description {
  constructor(tag, props, children) {
    Object.assign(this, { tag, props, children });
  }
}

/**
 * h("li.row.wrap", { key: id, class: { mine }, onclick }, "text", [more], cond && h("b", "!"))
 *
 * Props are optional, and are attributes except for these: `key` tells the items of a list apart;
 * `class` is a string or { name: on }; `style` is { property: value }; `on…` are listeners; `value`
 * is what a field holds until someone types in it, and `holds` even after that; `onmount` is given
 * the new element.
 */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object ? children.shift() : {};
  const [tag, ...classes] = selector.split(".");
  const more = props.class ?? "";
  classes.push(...(typeof more === "object" ? Object.keys(more).filter((c) => more[c]) : [more]));
  return new Description(
    tag || "div",
    { ...props, class: classes.filter(Boolean).join(" ") || null },
    children,
  );
}

export function render(parent, content) {
  const mounted = [];
  patchChildren(parent, [content], mounted);
  mounted.forEach((call) => call());
}

// A child is known by its key or else its position, in which a false or null one counts too.
function flatten(children, path = "", into = new Map()) {
  children.forEach((child, index) => {
    if (Array.isArray(child)) flatten(child, `${path}${index}.`, into);
    else if (child instanceof Description) {
      const { key } = child.props;
      into.set(`${path}${key == null ? index : `#${key}`} ${child.tag}`, child);
    } else if (child != null && typeof child !== "boolean" && child !== "") {
      into.set(`${path}${index}`, String(child));
    }
  });
  return into;
}

function patchChildren(parent, children, mounted) {
  const before = rendered.get(parent) ?? new Map();
  const wanted = flatten(children);
  const after = new Map();
  for (const [key, { node }] of before) if (!wanted.has(key)) node.remove();

  let cursor = parent.firstChild;
  for (const [key, child] of wanted) {
    const old = before.get(key);
    const node = old?.node ?? create(parent, child);
    // Moving an element would blur it, so the others move round the one with the focus.
    if (node === cursor || node.contains(document.activeElement)) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);

    if (child instanceof Description) patchElement(node, child, old?.child.props, mounted);
    else if (node.data !== child) node.data = child;
    after.set(key, { node, child });
  }
  rendered.set(parent, after);
}

function create(parent, child) {
  if (!(child instanceof Description)) return document.createTextNode(child);
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function patchElement(element, { props, children }, old, mounted) {
  // Children first, because a select's value has to be among its options.
  patchChildren(element, children, mounted);
  for (const name of Object.keys({ ...old, ...props })) {
    if (props[name] !== old?.[name]) setProp(element, name, props[name], old?.[name]);
  }
  if (!old && props.onmount) mounted.push(() => props.onmount(element));
}

function setProp(element, name, value, old) {
  if (name === "key" || name === "onmount") return;
  if (name.startsWith("on")) {
    if (old) element.removeEventListener(name.slice(2), old);
    if (value) element.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    for (const property of Object.keys({ ...old, ...value })) {
      element.style.setProperty(property, value?.[property] ?? "");
    }
  } else if (name === "checked") element.checked = Boolean(value);
  else if (name === "holds") {
    if (element.value !== value) element.value = value; // which would interrupt a composition
  } else if (name === "value" && element.localName === "select") element.value = value ?? "";
  else if (name === "value" && element.localName === "textarea") element.defaultValue = value ?? "";
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

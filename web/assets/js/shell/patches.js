// Applying the JSON Patches that a stream of updates sends. What they leave alone is shared.

export const patched = (document, steps) =>
  steps.reduce((whole, step) => applied(whole, step.path.split("/").slice(1), step), document);

function applied(node, [first, ...rest], step) {
  if (first === undefined) return step.value;
  const copy = Array.isArray(node) ? [...node] : { ...node };
  const key = first === "-" ? copy.length : first.replaceAll("~1", "/").replaceAll("~0", "~");
  if (step.op === "remove" && !rest.length) delete copy[key];
  else copy[key] = applied(node[key], rest, step);
  return copy;
}

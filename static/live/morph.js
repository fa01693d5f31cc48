// Changes only what differs, so that the focus, ticks, typing and a finger's target all stay put.

const isSameKind = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Makes `old` like `fresh`, whose nodes it may take. */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  copyAttributes(old, fresh);
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const child of [...old.children]) if (child.id && !ids.has(child.id)) child.remove();

  let next = old.firstChild;
  for (const node of wanted) {
    // What has an id is never moved, as that would drop its focus. What stands before it goes.
    const kept = node.id && [...old.children].find((child) => isSameKind(child, node));
    while (kept && next && next !== kept) next = removed(next);
    if (next && isSameKind(next, node)) {
      morph(next, node);
      next = next.nextSibling;
    } else old.insertBefore(node, next);
  }
  while (next) next = removed(next);
}

function removed(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}

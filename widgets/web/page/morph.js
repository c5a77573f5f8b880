// Brings the page in line with new HTML, keeping the elements that stay, and so their focus.

import { isStandIn, names } from "./fragments.js";

function keyOf(node) {
  // A form's `name` property would be its field of that name.
  const [{ nodeName, dataset }, name] = [node, node.getAttribute?.("name")];
  if (nodeName === "svg") return nodeName; // so that a picture is redrawn only where it changes
  return `${nodeName}:${dataset?.key ?? dataset?.own ?? dataset?.action ?? name ?? ""}`;
}

/** The fields in `held` keep their values, and their elements whatever comes and goes round them. */
export function morph(parent, html, fragments, held) {
  const fresh = held.size ? fragments.whole(html) : fragments.parse(html);
  const pins = new Map(); // fresh → old, for held fields and their ancestors
  for (const field of held) {
    const twins = (root) =>
      [...root.querySelectorAll(field.localName)].filter(
        (each) => pathOf(each, root) === pathOf(field, parent),
      );
    let [old, node] = [field, parent.contains(field) && twins(fresh)[twins(parent).indexOf(field)]];
    for (; node && node !== fresh; [old, node] = [old.parentNode, node.parentNode]) {
      if (!pins.has(node) && ![...pins.values()].includes(old)) pins.set(node, old);
    }
  }
  merge(parent, fresh, { fragments, held, pins });
}

export const pathOf = (node, root) =>
  node === root ? "" : pathOf(node.parentNode, root) + keyOf(node);

function merge(parent, fresh, keeping) {
  // A fragment that is here already is not even parsed.
  const here = new Map([...parent.childNodes].map((node) => [names.get(node), node]));
  keeping.fragments.fill(fresh, (name) => !here.has(name));
  const nodes = [...fresh.childNodes];
  const likeness = (node) => (isStandIn(node) ? here.get(node.data) : node);
  const pinned = nodes.map((node) => {
    const old = keeping.pins.get(node);
    return old?.parentNode === parent ? old : undefined;
  });
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (pinned.includes(node)) continue;
    const key = keyOf(node);
    spare.has(key) ? spare.get(key).push(node) : spare.set(key, [node]);
  }
  const olds = nodes.map((node, at) => pinned[at] ?? spare.get(keyOf(likeness(node)))?.shift());
  for (const left of spare.values()) left.forEach((node) => node.remove());

  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    const [old, name] = [olds[at], isStandIn(node) ? node.data : names.get(node)];
    const isSame = old && (name ? names.get(old) === name : old.isEqualNode(node));
    if (!isSame && isStandIn(node)) node = keeping.fragments.open(name).firstChild;
    const shown = old ?? keeping.fragments.fillAll(node);
    // To move an element is to lose its focus, so the others move round one that is pinned.
    if (shown === next || pinned[at]) next = shown.nextSibling;
    else parent.insertBefore(shown, next);
    if (old && !isSame) update(old, node, keeping);
    names.set(shown, name);
  });
}

function update(old, fresh, keeping) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  const isField = old.matches("input:not([type=file]), textarea, select");
  const wanted = isField && wantedIn(old, fresh, keeping.held.has(old));
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isBrowsers(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!("own" in old.dataset)) merge(old, fresh, keeping); // the browser fills those itself
  for (const [name, value] of Object.entries(wanted)) if (old[name] !== value) old[name] = value;
}

const isBrowsers = (element, attribute) =>
  attribute === "open" ||
  (attribute === "tabindex" && element === element.getRootNode().activeElement);

/** A field changes only when Python's idea of it does, and never under a visitor's hands. */
function wantedIn(old, fresh, isHeld) {
  if (old.matches("select")) return { value: (isHeld ? old : fresh).value };
  if (old.matches("[type=checkbox], [type=radio]")) {
    const isNews = !isHeld && old.defaultChecked !== fresh.defaultChecked;
    return { checked: isNews ? fresh.defaultChecked : old.checked };
  }
  const isNews = !isHeld && old.defaultValue !== fresh.defaultValue;
  return { value: isNews ? fresh.defaultValue : old.value };
}

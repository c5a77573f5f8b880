// The HTML that Python has sent, by name: see page/fragments.py. It is kept as text, and a
// fragment is parsed only when it comes on to the page.

/** The fragment that each node was made from, or last brought in line with. */
export const names = new WeakMap();

export const isStandIn = (node) => node.nodeType === Node.COMMENT_NODE;

const parser = document.createElement("template");

export class Fragments {
  #texts = new Map();
  #next = 0;

  /** False if a frame has been missed, without which this one cannot be shown. */
  take({ fragments, isWhole, number, isPreview }) {
    if (number && number !== this.#next && !isPreview) return false;
    if (isWhole) this.#texts.clear();
    for (const name in fragments) this.#texts.set(name, fragments[name]);
    this.#next = number + 1;
    return true;
  }

  /** With its stand-ins left in it. */
  parse(html) {
    parser.innerHTML = html;
    const nodes = parser.content.cloneNode();
    nodes.append(parser.content);
    return nodes;
  }

  whole(html) {
    return this.fillAll(this.parse(html));
  }

  open(name) {
    const nodes = this.parse(this.#texts.get(name) ?? "");
    if (nodes.childNodes.length === 1) names.set(nodes.firstChild, name);
    return nodes;
  }

  /** Replaces the stand-ins among the children of `parent`. */
  fill(parent, isWanted = () => true) {
    for (const node of [...parent.childNodes]) {
      if (!isStandIn(node) || !isWanted(node.data)) continue;
      const nodes = this.open(node.data);
      this.fill(nodes, isWanted);
      node.replaceWith(nodes);
    }
  }

  fillAll(parent) {
    this.fill(parent);
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (child.localName !== "svg") this.fillAll(child);
    }
    return parent;
  }
}

// A field is the visitor's from an edit until Python has answered the message that carried it.
// Until then the tab keeps its text, so that neither an outage nor a reload loses it.

import { pathOf } from "./morph.js";
import { attempt } from "./storage.js";

// A typed move may be a secret, and is soon typed again.
const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=file], [name=move])";

export class Drafts {
  #carriers = new Map(); // field → that message, or null while the edit is unsent
  #sent = new WeakMap(); // field → the text that Python last had from it

  #lost = []; // [place, text] of edits that never reached Python

  /** `name` tells this page from the tab's others. */
  constructor(asks, content, name) {
    Object.assign(this, { asks, content, key: `stonehenge-drafts:${name}` });
    this.#lost = attempt(() => [...JSON.parse(sessionStorage.getItem(this.key))], []);
  }

  edit(field) {
    this.#carriers.set(field, null);
    this.#keep();
  }

  send(fields, message) {
    for (const field of fields) {
      if (this.#carriers.has(field)) this.#carriers.set(field, message);
      this.#sent.set(field, field.value);
    }
  }

  /** The fields that a frame must leave as they are. */
  held({ answers }) {
    for (const [field, message] of this.#carriers) {
      if (field.isConnected && (!message || this.asks.has(message))) continue;
      if (answers && answers !== message?.serial) this.#lost.push(...this.#texts([field]));
      this.#carriers.delete(field);
    }
    const inHand = this.content.getRootNode().activeElement;
    const isText = inHand?.matches("textarea, input:not([type=checkbox], [type=radio])");
    return new Set([...(isText ? [inHand] : []), ...this.#carriers.keys()]);
  }

  /** Takes out what Python has used, and leaves what has been typed since. */
  clear(field) {
    const used = this.#carriers.has(field) ? (this.#sent.get(field) ?? "") : field.value;
    if (field.value.startsWith(used)) field.setRangeText("", 0, used.length);
    this.#sent.delete(field);
  }

  /** Types again what was lost, now that Python answers. */
  retype() {
    for (const [place, text] of this.#lost.splice(0)) {
      const fields = [...this.content.querySelectorAll(TYPED)];
      const field = fields.find((each) => pathOf(each, this.content) === place);
      if (!field) continue;
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    this.#keep();
  }

  #texts(fields) {
    const typed = fields.filter((field) => this.content.contains(field) && field.matches(TYPED));
    return typed.map((field) => [pathOf(field, this.content), field.value]);
  }

  #keep() {
    const texts = [...this.#lost, ...this.#texts([...this.#carriers.keys()])];
    attempt(() => sessionStorage.setItem(this.key, JSON.stringify(texts)));
  }
}
